## Parti di frase. $house, $bases e $covers sono complementi di luogo: "nella riga 3".

step-the-digit = { $digit ->
        [1] l'1
        [8] l'8
       *[other] il { $digit }
    }
step-in-rows = { $count ->
        [one] nella riga
       *[other] nelle righe
    } { $numbers }
step-in-columns = { $count ->
        [one] nella colonna
       *[other] nelle colonne
    } { $numbers }
step-in-boxes = { $count ->
        [one] nel riquadro
       *[other] nei riquadri
    } { $numbers }
step-removal = { $digits } da { $cells }
step-removals = { $first }; { $next }
step-no-digit = { $cell } resta senza cifre possibili
step-no-place = { $digit } non ha più posto { $house }

## Un passo è fatto della sua ragione e del suo effetto.

step-so-remove = { $reason } Quindi togli { $removals }.
step-so-place = { $reason } Quindi { $cell } è { $digit }.

## Singoli

step-full-house = L'ultima cella vuota { $house } è { $cell }: ci va la cifra che manca, { $digit }.
step-hidden-single = L'unico posto per { $digit } { $house } è { $cell }.
step-naked-single = Ogni altra cifra è esclusa da { $cell }, che quindi è { $digit }.

## Intersezioni, sottoinsiemi e pesci

step-intersection = Ovunque vada { $digit } { $house }, si trova anche { $other }.
step-naked-subset = Le celle { $cells } possono contenere solo { $digits }, perciò esauriscono queste cifre { $houses }.
step-hidden-subset = Gli unici posti per { $digits } { $house } sono { $cells }, dove non resta spazio per altre cifre.
step-fish = Tutti i posti per { $digit } { $bases } si trovano { $covers }, dove perciò non può stare altrove.

## Tentativi

step-guess = Tentativo (livello { $level }): { $cell } può essere { $options }. Prova con { $digit }.
step-guess-after-failures = Tentativo (livello { $level }): { $cell } può essere { $options }. { $count ->
        [one] Con { $failed } si arriva a una contraddizione
       *[other] Con { $failed } si arriva ogni volta a una contraddizione
    }, quindi si prosegue con { $digit }.
step-hypothesis-fails = Ipotesi (livello { $level }): { $cell } è { $digit }. Non regge: { $count ->
        [0] subito
        [one] dopo un passo
       *[other] dopo { $count } passi
    }, { $outcome }.
step-every-digit-fails = ogni cifra fallisce in { $cell }
