# ../en/vocabulary.yml explains each list. These words are added to the shared ones.
words:
  false-friends: [ne, se, dove]
  agree: [sì, si, certo, va bene, daccordo, fallo, sì fallo, si fallo, sì grazie, si grazie, confermo, conferma,
    procedi, vai pure]
  decline: ['no', no grazie, annulla, lascia stare, lascia perdere, meglio di no, non farlo]
  be-quiet: [stai zitto, zitto, silenzio, non disturbare, non disturbarmi, lasciami in pace]
  talk-again: [puoi parlare di nuovo, puoi tornare a parlare]
  where-did-i-die: [dove sono morto, dove sono morta]
  politeness: [per favore, per piacere]
  agreement-words: [sì, certo, certamente, va bene, daccordo, fallo, confermo, conferma, procedi, vai pure,
    esegui]
  agreement-fillers: [per favore, per piacere, grazie, allora, ora, adesso, pure]
  home-words: [casa, base]
  before-a-time: [tra, fra]
  between-spans: [e]
  and-a-half: [e mezza, e mezzo]
  before-a-reminder: [di, che]
  sunset-names: [tramonto, al tramonto]
  sunrise-names: [alba]
  other-time-units: [secondo, secondi, settimana, settimane, mese, mesi, anno, anni]
  stop-words: [e, o, il, la, le, su, con, per]

values:
  time-units: { minuto: 1, minuti: 1, ora: 60, ore: 60, giorno: 1440, giorni: 1440 }
  time-spans: { un minuto: 1, un quarto d ora: 15, mezzora: 30, un ora: 60, un ora e mezza: 90,
    un giorno: 1440 }
  number-words: { due: 2, tre: 3, quattro: 4, cinque: 5, sette: 7, otto: 8, nove: 9, dieci: 10, undici: 11,
    dodici: 12, tredici: 13, quattordici: 14, quindici: 15, sedici: 16, diciassette: 17, diciotto: 18,
    diciannove: 19, venti: 20, trenta: 30, quaranta: 40, cinquanta: 50, sessanta: 60, cento: 100, mille: 1000 }
