# ../en/vocabulary.yml explains each list. These words are added to the shared ones.
words:
  # "Y" means "and". "Si" agrees only as a whole phrase, since it also means "if".
  false-friends: ['y', se, once, dia, pie, red, pan]
  agree: [sí, si, vale, dale, claro, hazlo, sí hazlo, si hazlo, sí por favor, si por favor, de acuerdo,
    adelante, confirmo, confirmar]
  decline: ['no', no gracias, cancela, cancelar, mejor no, déjalo, dejalo, olvídalo, olvidalo, no lo hagas]
  be-quiet: [cállate, callate, silencio, no me molestes, no molestar, déjame en paz, dejame en paz]
  talk-again: [ya puedes hablar, puedes volver a hablar]
  where-did-i-die: [dónde morí, donde morí, donde mori]
  politeness: [por favor, porfa]
  agreement-words: [sí, vale, dale, claro, claro que sí, claro que si, hazlo, de acuerdo, adelante, confirmo,
    confirmar, por supuesto, ejecútalo, ejecutalo]
  agreement-fillers: [por favor, porfa, gracias, pues, ahora, bueno, entonces]
  home-words: [casa, hogar, base]
  before-a-time: [en, dentro de]
  between-spans: ['y']
  and-a-half: [y media, y medio]
  before-a-reminder: [que, de, para]
  sunset-names: [atardecer, al atardecer, al anochecer]
  sunrise-names: [amanecer, al amanecer]
  other-time-units: [segundo, segundos, seg, semana, semanas, mes, meses, año, años]
  stop-words: ['y', o, el, la, los, las, con, para, en]

values:
  time-units: { minuto: 1, minutos: 1, hora: 60, horas: 60, día: 1440, días: 1440, dia: 1440, dias: 1440 }
  time-spans: { un minuto: 1, un cuarto de hora: 15, media hora: 30, una hora: 60, una hora y media: 90,
    hora y media: 90, un día: 1440 }
  number-words: { cero: 0, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10,
    once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18,
    diecinueve: 19, veinte: 20, treinta: 30, cuarenta: 40, cincuenta: 50, sesenta: 60, cien: 100, mil: 1000 }
