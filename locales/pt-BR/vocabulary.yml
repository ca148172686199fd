# ../en/vocabulary.yml explains each list. These words are added to the shared ones.
words:
  false-friends: ['no', se, dia]
  agree: [sim, claro, pode, pode sim, pode ser, sim por favor, beleza, blz, confirmo, confirmar, manda ver,
    faz isso, com certeza]
  decline: [não, nao, 'no', não obrigado, nao obrigado, não obrigada, cancela, cancelar, deixa pra lá,
    deixa pra la, melhor não, melhor nao, esquece]
  be-quiet: [fica quieto, fique quieto, silêncio, silencio, não perturbe, não me incomode, me deixa em paz]
  talk-again: [pode voltar a falar, pode falar de novo]
  where-did-i-die: [onde eu morri, onde morri]
  politeness: [por favor, pfv]
  agreement-words: [sim, claro, pode, pode ser, pode fazer, beleza, blz, confirmo, confirmar, manda ver,
    faz isso, faça isso, com certeza, vai em frente]
  agreement-fillers: [por favor, pfv, obrigado, obrigada, valeu, então, entao, agora]
  home-words: [casa, lar, base]
  stack-words: [pack, packs, pilha, pilhas]
  before-a-time: [em, daqui a]
  between-spans: [e]
  and-a-half: [e meia, e meio]
  before-a-reminder: [de, que, para, pra]
  sunset-names: [pôr do sol, ao anoitecer]
  sunrise-names: [nascer do sol, ao amanhecer]
  other-time-units: [segundo, segundos, seg, semana, semanas, mês, meses, ano, anos]
  stop-words: [e, ou, o, os, com, para, em, 'no', na]

values:
  time-units: { minuto: 1, minutos: 1, hora: 60, horas: 60, dia: 1440, dias: 1440 }
  time-spans: { um minuto: 1, meia hora: 30, uma hora: 60, uma hora e meia: 90, um dia: 1440 }
  number-words: { dois: 2, duas: 2, três: 3, quatro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9, dez: 10,
    onze: 11, doze: 12, treze: 13, catorze: 14, quatorze: 14, quinze: 15, dezesseis: 16, dezessete: 17,
    dezoito: 18, dezenove: 19, vinte: 20, trinta: 30, quarenta: 40, cinquenta: 50, sessenta: 60, cem: 100,
    mil: 1000 }
