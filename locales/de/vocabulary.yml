# ../en/vocabulary.yml explains each list. These words are added to the shared ones.
words:
  false-friends: [die, hat, ne, boot, gift, tag, rot]
  agree: [ja, jo, jep, jawohl, klar, ja klar, ja bitte, ja gerne, gerne, mach das, mach es, ja mach,
    ja mach das, bestätigen, einverstanden, in ordnung, los gehts]
  decline: [nein, nö, ne, nee, nein danke, abbrechen, lieber nicht, lass es, lass das, doch nicht, vergiss es]
  be-quiet: [sei still, sei leise, sei ruhig, ruhe, nicht stören, stör mich nicht, lass mich in ruhe]
  talk-again: [du kannst wieder reden, du darfst wieder reden, tipps an]
  where-did-i-die: [wo bin ich gestorben]
  politeness: [bitte]
  agreement-words: [ja, jo, jep, jawohl, klar, gerne, gern, natürlich, einverstanden, in ordnung, mach das,
    mach es, machs, tu es, leg los, los gehts, bestätigen, bestätigt, ausführen, führ es aus]
  agreement-fillers: [bitte, danke, dann, jetzt, gut, einfach, und, na]
  question-tags: [ja ja, jaja, na ja]
  home-words: [zuhause, zu hause, nach hause, hause, haus, heim, daheim, basis]
  stack-words: [stapel]
  before-a-time: [in]
  between-spans: [und]
  before-a-reminder: [an, ans, daran, dass]
  sunset-names: [sonnenuntergang]
  sunrise-names: [sonnenaufgang]
  other-time-units: [sekunde, sekunden, sek, uhr, woche, wochen, monat, monate, monaten, jahr, jahre, jahren]
  stop-words: [und, oder, der, die, das, von, mit, bei, für, im, ist, sind]

values:
  time-units: { minute: 1, minuten: 1, stunde: 60, stunden: 60, std: 60, tag: 1440, tage: 1440, tagen: 1440 }
  time-spans: { einer minute: 1, eine minute: 1, einer viertelstunde: 15, einer halben stunde: 30,
    eine halbe stunde: 30, einer stunde: 60, eine stunde: 60, anderthalb stunden: 90, einem tag: 1440 }
  number-words: { 'null': 0, zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9,
    zehn: 10, elf: 11, zwölf: 12, dreizehn: 13, vierzehn: 14, fünfzehn: 15, sechzehn: 16, siebzehn: 17,
    achtzehn: 18, neunzehn: 19, zwanzig: 20, dreißig: 30, vierzig: 40, fünfzig: 50, sechzig: 60, hundert: 100,
    tausend: 1000 }
