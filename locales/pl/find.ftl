## Containers and villagers

help-find = twoje skrzynie i osadnicy
find-usage = Użyj /panda find PRZEDMIOT, np. /panda find iron_ingot lub /panda find mending.
find-off = Ten serwer wyłączył mi pamięć o skrzyniach i osadnikach.
find-unread = Nie mogę teraz poszukać, bo nie mogę odczytać twoich zapisanych danych.
find-forgotten = Tego już nie pamiętam.
find-none = { $name }: nie kojarzę tego z żadnego otwartego przez ciebie pojemnika ani z ofert twoich osadników.
find-none-stored = { $name }: nie kojarzę tego z żadnego otwartego przez ciebie pojemnika.
find-none-sold = { $name }: nie kojarzę tego z ofert twoich osadników.
find-total =
    { $count ->
        [one] { $name }: { $total } szt. w { $count } pojemniku.
        [few] { $name }: { $total } szt. w { $count } pojemnikach.
       *[many] { $name }: { $total } szt. w { $count } pojemnikach.
    }
find-container = { $items } – { $place }, widziano { $ago }.
find-packed = { $items } (w shulkerowej skrzyni lub sakwie)
find-some-unread = Nie wszystkie pola udało się odczytać, więc to może być w jednym z pominiętych.
find-partial = Nie wszystko udało się odczytać.
find-seller = { $villager } ({ $way }): { $item }, cena: { $price }, widziano { $ago }.
find-sold-out = Towar był wtedy wyprzedany.
find-more-sellers =
    { $count ->
        [one] Oferuje to jeszcze { $count } osadnik.
        [few] Oferuje to jeszcze { $count } osadników.
       *[many] Oferuje to jeszcze { $count } osadników.
    }
more-in-container = Masz jeszcze: { $items } – { $place }, widziano { $ago }.
container-at = { $container } ({ $way })
container-ender = { $container }
container-ender-at = { $container } (ostatnio otwarto: { $way })
amount-enchanted = { $amount } ({ $enchantments })
price-gap = { " + " }
button-sources = [Jak zdobyć]
guess-find = [Znajdź: { $name }]
