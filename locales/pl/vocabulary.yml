# ../en/vocabulary.yml explains each list. These words are added to the shared ones.
words:
  # "No" is a casual yes here and a refusal in English, so by itself it does neither.
  false-friends: ['no', ten, but, list, pot]
  agree: [tak, no tak, jasne, no jasne, dobra, no dobra, dobrze, okej, pewnie, zrób to, zrob to, tak proszę,
    tak poproszę, potwierdzam, potwierdź, zgoda, dawaj]
  decline: [nie, no nie, nie dzięki, nie dzieki, nie dziękuję, anuluj, nie rób tego, nie rob tego, lepiej nie,
    nieważne, niewazne]
  be-quiet: [bądź cicho, badz cicho, cicho, cisza, nie przeszkadzaj, daj mi spokój, daj mi spokoj]
  talk-again: [możesz znowu mówić, mozesz znowu mowic]
  where-did-i-die: [gdzie zginąłem, gdzie zginęłam]
  politeness: [proszę, prosze]
  agreement-words: [tak, no tak, jasne, no jasne, dobra, no dobra, dobrze, okej, pewnie, oczywiście, oczywiscie,
    zrób to, zrob to, potwierdzam, potwierdź, zgoda, dawaj, wykonaj]
  agreement-fillers: [proszę, prosze, poproszę, dzięki, dzieki, dziękuję, teraz]
  question-tags: [dobra dobra]
  home-words: [dom, baza, bazie]
  stack-words: [stak, staki, staków, stacki]
  before-a-time: [za]
  between-spans: [i]
  before-a-reminder: [o, że, żeby, żebym]
  sunset-names: [zachód słońca, o zachodzie]
  sunrise-names: [wschód słońca, o świcie]
  other-time-units: [sekundę, sekundy, sekund, sek, tydzień, tygodnie, tygodni, miesiąc, miesiące, miesięcy,
    rok, lata, lat]
  stop-words: [i, lub, oraz, w, na, z, ze, dla]

values:
  time-units: { minutę: 1, minute: 1, minuty: 1, minut: 1, godzinę: 60, godzine: 60, godziny: 60, godzin: 60,
    godz: 60, dzień: 1440, dni: 1440 }
  time-spans: { minutę: 1, kwadrans: 15, pół godziny: 30, pol godziny: 30, godzinę: 60, godzine: 60,
    półtorej godziny: 90 }
  number-words: { dwa: 2, dwie: 2, dwóch: 2, trzy: 3, trzech: 3, cztery: 4, czterech: 4, pięć: 5, sześć: 6,
    siedem: 7, osiem: 8, dziewięć: 9, dziesięć: 10, jedenaście: 11, dwanaście: 12, trzynaście: 13,
    czternaście: 14, piętnaście: 15, szesnaście: 16, siedemnaście: 17, osiemnaście: 18, dziewiętnaście: 19,
    dwadzieścia: 20, trzydzieści: 30, czterdzieści: 40, pięćdziesiąt: 50, sześćdziesiąt: 60, sto: 100,
    tysiąc: 1000 }
