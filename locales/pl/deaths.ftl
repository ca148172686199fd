## Earlier deaths

death-earlier = Ta śmierć była { $when }: { $way }.
death-entry = { $number }. { $when }: { $way }.
death-unknown =
    { $count ->
        [one] Pamiętam tylko jedną śmierć. Użyj /panda death 1.
        [few] Pamiętam { $count } śmierci. Podaj numer od 1 do { $count }.
       *[many] Pamiętam { $count } śmierci. Podaj numer od 1 do { $count }.
    }
death-forgotten = Tej śmierci już nie pamiętam. /panda death list pokaże te, które pamiętam.
death-spot-earlier = Miejsce wcześniejszej śmierci
guess-deaths = [Ostatnie śmierci]

## What was carried

button-carried = [Przedmioty]
death-carried = W ekwipunku było: { $items }
death-carried-nothing = W ekwipunku nic nie było.
death-carried-unknown = Nie udało mi się zobaczyć, co było w ekwipunku.
death-carried-partial = Mogło być tego więcej: nie wszystkie pola były dla mnie widoczne.
death-vanished = Nie wypadło z powodu klątwy znikania: { $items }
death-items-kept = Wszystko lub prawie wszystko zostało przy tobie.

## What became of it

items-timer-estimate = To tylko szacunek: ich czas płynie, tylko gdy teren jest wczytany, a ja liczę tylko twój czas w pobliżu.
items-void = Jeśli coś ci wypadło, przepadło w otchłani.
items-lava = Lawa spala prawie wszystkie upuszczone przedmioty.
items-lava-but-netherite = Lawa spala prawie wszystkie upuszczone przedmioty poza netherytowymi.
items-fireproof-last =
    { $count ->
        [one] Te rzeczy powinny poleżeć jeszcze około { $count } minuty: { $items }.
        [few] Te rzeczy powinny poleżeć jeszcze około { $count } minut: { $items }.
       *[many] Te rzeczy powinny poleżeć jeszcze około { $count } minut: { $items }.
    }

## The action bar, when the tip is withheld

notice-items = Rzeczy, jeśli wypadły: { $way }
notice-items-lava = Rzeczy, jeśli wypadły, wpadły do lawy: { $way }
notice-items-void = Jeśli coś ci wypadło, przepadło w otchłani.
