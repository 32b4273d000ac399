board-row = riga { $number }
board-column = colonna { $number }
board-box = riquadro { $number }
board-region = regione { $number }
board-window = finestra { $number }
board-diagonal = { $number ->
        [1] diagonale discendente
       *[other] diagonale ascendente
    }
board-cage = gabbia da { $sum } in { $cell }
board-all-of = { $first } e { $last }
board-any-of = { $first } o { $last }

board-not-a-digit = "{ $text }" non è una cifra da 1 a 9
board-not-a-cell = "{ $text }" non è una cella; scrivi per esempio r3c4, per riga 3 e colonna 4
board-not-a-fix = "{ $text }" non è una correzione; scrivi r3c4=7, r3c4=0, r3c4=given:7 oppure r3c4=entry:7
board-bad-character = il carattere { $place } della griglia è "{ $text }"; usa le cifre da 1 a 9, e 0 o . per una cella vuota
board-wrong-length = una griglia ha 81 celle, e questa ne ha { $count }
board-wrong-small-length = una griglia { $size }×{ $size } ha { $wanted } celle, e questa ne ha { $count }
board-digit-too-large = { $cell } contiene { $digit }, ma le cifre di questo schema arrivano a { $size }
board-outside = { $cell } è fuori da questa griglia { $size }×{ $size }

board-bad-size = la griglia è { $size }×{ $size }, e gridlens conosce le dimensioni da 4×4 a 9×9
board-needs-regions = una griglia { $size }×{ $size } non ha riquadri, perciò vanno indicate le sue regioni
board-not-square = le regioni coprono { $count } celle, che non formano una griglia quadrata
board-regions-length = le regioni coprono { $count } celle, ma la griglia è { $size }×{ $size }
board-region-size = la regione in { $cell } ha { $count } { $count ->
        [one] cella
       *[other] celle
    }, e ognuna deve averne { $size }
board-no-windows = una griglia { $size }×{ $size } non ha finestre; un windoku è 9×9
board-cage-empty = una gabbia da { $sum } non ha celle
board-cage-repeats = una gabbia elenca { $cell } due volte
board-cage-no-sum = la gabbia in { $cell } non ha una somma
board-cages-overlap = { $cell } sta in due gabbie
board-cage-too-large = la gabbia in { $cell } ha { $count } celle, e le cifre sono solo { $size }
board-cage-sum = la gabbia in { $cell } non può avere somma { $sum }; con { $count } { $count ->
        [one] cella
       *[other] celle
    }, la somma deve andare da { $least } a { $most }
board-unknown-rule = lo schema ha la regola "{ $name }", che gridlens non conosce
board-malformed-rule = "{ $name }" non è scritto come gridlens si aspetta; vedi "rules" in docs/json.md
