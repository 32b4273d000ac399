kinds-timed-out = il tempo è scaduto prima che la ricerca potesse dire quante soluzioni ci sono
kinds-timed-out-help = concedi più tempo con --timeout, oppure omettilo
kinds-conflict-cages =
    { $count ->
        [1] In questa gabbia la somma non può tornare: { $cages }.
       *[other] In queste gabbie le somme non possono tornare tutte: { $cages }.
    }
kinds-conflict-both =
    { $count ->
        [1] Con le cifre date in { $cells }, in questa gabbia la somma non può tornare: { $cages }.
       *[other] Con le cifre date in { $cells }, in queste gabbie le somme non possono tornare tutte: { $cages }.
    }
kinds-conflict-total = Le gabbie coprono la griglia, quindi le loro somme devono dare { $wanted }. Danno { $total }.
kinds-conflict-houses = Con queste regole non si può riempire nemmeno una griglia vuota.
