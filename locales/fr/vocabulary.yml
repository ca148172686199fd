# ../en/vocabulary.yml explains each list. These words are added to the shared ones.
words:
  false-friends: ['y', ne, se, but, pain, or]
  agree: [oui, ouais, daccord, oui merci, oui stp, vas-y, vas y, oui vas-y, oui vas y, fais-le, fais le,
    je confirme, confirmer, bien sûr, ça marche]
  decline: [non, nan, non merci, annule, annuler, laisse tomber, pas maintenant, surtout pas]
  be-quiet: [tais-toi, tais toi, ne me dérange pas, ne pas déranger, laisse-moi tranquille,
    laisse moi tranquille]
  talk-again: [tu peux reparler, tu peux parler à nouveau]
  where-did-i-die: [où suis-je mort, où suis-je morte]
  politeness: [stp, svp, sil te plaît, sil te plait, sil vous plaît]
  agreement-words: [oui, ouais, daccord, vas-y, vas y, allez-y, allons-y, fais-le, fais le, je confirme,
    confirmer, bien sûr, bien sur, ça marche, volontiers, absolument]
  agreement-fillers: [stp, svp, sil te plaît, sil te plait, sil vous plaît, merci, alors, maintenant, bon, et]
  home-words: [maison, chez moi, base]
  stack-words: [pile, piles]
  before-a-time: [dans]
  between-spans: [et]
  and-a-half: [et demie, et demi]
  before-a-reminder: [de, pour, que]
  sunset-names: [coucher du soleil]
  sunrise-names: [lever du soleil]
  other-time-units: [seconde, secondes, semaine, semaines, mois, an, ans]
  stop-words: [et, ou, le, la, les, sur, avec, pour, dans]

values:
  time-units: { heure: 60, heures: 60, jour: 1440, jours: 1440 }
  time-spans: { une minute: 1, un quart d heure: 15, une demi heure: 30, une heure: 60, une heure et demie: 90,
    un jour: 1440 }
  number-words: { zéro: 0, deux: 2, trois: 3, quatre: 4, cinq: 5, sept: 7, huit: 8, neuf: 9, dix: 10, onze: 11,
    douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20, trente: 30, quarante: 40,
    cinquante: 50, soixante: 60, cent: 100, cents: 100, mille: 1000 }
