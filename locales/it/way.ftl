## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = Non riesco a leggerle come coordinate. Scrivi X Z o X Y Z, per esempio 1200 64 -300.
coordinates-outside = È fuori dal mondo. L'ordine è X, Y (l'altezza) e Z.
coordinates-elsewhere = Quelle coordinate sono in un altro mondo ({ $dimension }). Chiedimelo di nuovo quando sarai lì.
coordinates-refused = Questo server nasconde le coordinate, quindi non posso usare quelle che scrivi.

## Places

slot-new_name = NOME
place-needs-height = A un luogo serve anche l'altezza: /panda place save NOME X Y Z.
place-renamed = "{ $old }" ora si chiama "{ $name }".
place-taken = Hai già un luogo chiamato "{ $name }" in quel mondo. Prima dimenticalo o rinominalo.
ask-rename-place = Rinomino "{ $old }" in "{ $name }"?
place-published = { $name } (del server)
place-not-own = "{ $name }" è un luogo di questo server, quindi solo il proprietario può modificarlo.
place-in-doubt = Non capisco in quale mondo sia "{ $name }". Se è questo, il proprietario può impostarne il valore dimension su { $world }.
place-proposal = Salvo anch'io { $at } come "{ $name }"?
place-proposal-hidden = Salvo anch'io questo punto come "{ $name }"?

## Guidance

guide-arrow-up = { $line }, { $count } più su
guide-arrow-down = { $line }, { $count } più giù
guide-other-world = { $name }: è in un altro mondo ({ $dimension }).
guide-by-portal = { $name }: segui la freccia fino a un portale che hai già usato, direzione { $dimension }. /panda guide stop la toglie.
guide-portal = { $name }: portale
guide-enter = { $name }: attraversa il portale.
guide-portal-gone = Il portale che era qui non c'è più, quindi l'ho dimenticato.
guide-no-portal = Non conosco nessun portale che porti lì.
guide-paused = La freccia ({ $name }) è in pausa, e ripartirà quando saprò la strada.
spawn = Punto di generazione globale
spawn-unknown = Non so dove sia il punto di generazione globale.
spawn-hidden = Questo server nasconde le coordinate, e la strada per il punto di generazione globale le svelerebbe. Una bussola punta lì.
trail = Via del ritorno
trail-started = Segui la freccia sopra la barra di scelta rapida per tornare sui tuoi passi. /panda guide stop la toglie.
trail-none = Non ho passi da ripercorrere. La traccia riparte da zero quando entri, rinasci, ti teletrasporti o cambi mondo.
trail-broken = Non hai camminato fin qui, quindi ho smesso di ripercorrere i tuoi passi.
trail-off = Questo server non mi lascia ripercorrere i tuoi passi.
