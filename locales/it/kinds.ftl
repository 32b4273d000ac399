kinds-timed-out = il tempo è scaduto prima che la ricerca potesse dire quante soluzioni ci sono
kinds-timed-out-help = concedi più tempo con --timeout, oppure omettilo
kinds-conflict-cages =
    { $count ->
        [1] In questa gabbia la somma non può tornare: { $cages }.
       *[other] In queste gabbie le somme non possono tornare tutte: { $cages }.
    }
kinds-conflict-both =
    { $count ->
        [1] Con gli indizi in { $cells }, in questa gabbia la somma non può tornare: { $cages }.
       *[other] Con gli indizi in { $cells }, in queste gabbie le somme non possono tornare tutte: { $cages }.
    }
kinds-conflict-total = Le gabbie coprono la griglia, quindi le loro somme devono dare { $wanted }. Danno { $total }.
kinds-conflict-mended = Ci sarebbe una soluzione con la somma { $sum } in questa gabbia: { $cage }.
kinds-conflict-houses = Con queste regole non si può riempire nemmeno una griglia vuota.
kinds-conflict-many = Nelle { $count } gabbie segnate le somme non possono tornare tutte, quindi forse qualcosa è stato copiato male.

kinds-name-classic = sudoku
kinds-name-killer = sudoku killer
kinds-name-jigsaw = sudoku irregolare
kinds-name-diagonal = sudoku diagonale
kinds-name-windoku = windoku
kinds-name-sized = { $name } { $size }×{ $size }
kinds-name-with = { $name } con { $more }
kinds-with-jigsaw = regioni irregolari
kinds-with-diagonal = diagonali
kinds-with-windoku = finestre
kinds-likelier = Come { $kind }, ha esattamente una soluzione.
kinds-likelier-option = Se è di questo tipo, aggiungi --rules { $rules }.

kinds-unknown = "{ $name }" non è una regola; usa { $names }, oppure più di una, separate da virgole
kinds-no-cages = lo schema è stato indicato come killer, ma non ha gabbie
kinds-no-regions = lo schema è stato indicato come irregolare, ma non ha regioni proprie
kinds-not-asked = questo è un { $kind }, e sono stati chiesti solo schemi classici
kinds-format-cannot = il formato "{ $format }" non può contenere un { $kind }
kinds-format-cannot-help = usa il formato { $names }
kinds-malformed = sembra uno schema nella notazione { $notation }, ma è troncato o danneggiato
kinds-cage-two-sums = la gabbia in { $cell } ha più di una somma
kinds-one-diagonal = lo schema ha una regola per una sola diagonale, che gridlens non conosce
kinds-short-link = questo link non contiene uno schema che gridlens sappia leggere, e i link non vengono mai scaricati
kinds-short-link-help = usa un link lungo, che contiene "fpuzzles" o "load="
kinds-wiki-shape = questo link indica una delle disposizioni irregolari di SudokuWiki, che gridlens non ha
kinds-wiki-shape-help = usa un link che contiene "jigmap=", oppure disegna le regioni nella pagina di "gridlens serve"

kinds-legend = Questo è un { $kind }.
kinds-legend-regions = Le regioni da 1 a { $size } cominciano in { $cells }.
kinds-legend-crossed = una gabbia continua oltre questa linea; ogni somma sta sopra la prima cella della sua gabbia
kinds-legend-diagonal = su una diagonale, che contiene ogni cifra una volta
kinds-legend-window = in una finestra, che contiene ogni cifra una volta
kinds-broken-cages =
    { $count ->
        [1] Con le cifre scritte, in questa gabbia la somma non può tornare: { $cages }.
       *[other] Con le cifre scritte, in queste gabbie le somme non possono tornare: { $cages }.
    }

kinds-no-such-count = uno schema { $size }×{ $size } con la simmetria "{ $symmetry }" non può avere { $givens } indizi
kinds-only-easy = un semplice schema 4×4 è sempre facile; chiedi quello, oppure una griglia più grande
kinds-killer-symmetry = una simmetria è un disegno degli indizi, e un killer non ne ha, a meno che sia facile o che se ne chieda il numero
kinds-grade-scale = Il punteggio va da 1 a circa 12, ed è quello del passo più difficile. Per questo tipo di sudoku la scala è propria di gridlens.
kinds-never-needs = un semplice { $kind } non richiede mai { $techniques }
kinds-never-needs-help = chiedi con --rules il tipo di sudoku adatto
