design-symmetries = le simmetrie possibili sono { $names }
design-too-rare = nessuno schema del genere è emerso in { $tries } tentativi
design-too-rare-help = chiedi di meno: togli --symmetry o --difficulty, allarga --givens-count, oppure indica a --needs un'intera famiglia, come fish
design-needs-guess = un'ipotesi non è una tecnica che si possa richiedere a uno schema
design-needs-other-kind = nessuno schema di questo tipo richiede { $techniques }; scegli un altro tipo con --rules
design-needs-too-hard = uno schema che richiede { $techniques } è almeno { $least }, quindi non può essere { $asked }
design-bad-hardness = serve easy, medium, hard, expert o diabolical, oppure un punteggio da 1 a 12; o un intervallo, come easy-hard o 3.0-3.4
design-bad-givens-count = serve un numero di indizi, come 40, o un intervallo, come 38-42
design-no-such-rating = nessuno schema casuale ha punteggio { $ratings }; il punteggio più vicino che si incontra è { $nearest }
design-ratings-too-low = uno schema del genere ha un punteggio di almeno { $least }, più alto di quelli richiesti
design-too-few-givens = { $symmetry ->
        [none] gli schemi con meno di { $fewest } indizi sono troppo rari per trovarli, e nessuno ne ha meno di 17
       *[other] con la simmetria { $symmetry }, gli schemi con meno di { $fewest } indizi sono troppo rari per trovarli
    }
design-too-many-givens = un nuovo schema { $class } può avere al massimo { $most } indizi
design-uneven-givens = con la simmetria { $symmetry } gli indizi vanno a gruppi, che non possono dare { $givens }; chiedi un intervallo più ampio

design-count =
    { $count ->
        [0] Lo schema non ha soluzione.
        [1] Lo schema ha esattamente una soluzione.
       *[other] Lo schema ha { $count } soluzioni.
    }
design-count-over =
    { $count ->
        [1] Lo schema ha più di una soluzione.
       *[other] Lo schema ha più di { $count } soluzioni.
    }
design-limit-reached = Il conteggio si è fermato al limite di { $limit }; con --limit puoi alzarlo.

design-remove-fewest =
    { $count ->
        [1] Basta togliere un indizio.
       *[other] Bisogna togliere almeno { $count } indizi, e tanti bastano.
    }
design-remove-some = Basta togliere { $count } indizi. Gli errori sono troppi per dimostrare che non ne bastino di meno.
design-remove-unique = Senza { $cells } ha una sola soluzione.
design-remove-multiple = Senza { $cells } ha più soluzioni.

design-open = { $count } celle sono ancora aperte: cambiano da una soluzione all'altra.
design-add = Per lasciare una sola soluzione, aggiungi { $clues }.

design-minimal = Tutti gli indizi sono necessari.
design-redundant =
    { $count ->
        [1] Un indizio non è necessario: { $cells }.
       *[other] Si può togliere uno qualsiasi di questi { $count } indizi: { $cells }.
    }
design-removable = Questi si possono togliere tutti insieme: { $cells }.
design-symmetric = Gli indizi hanno la simmetria { $symmetry }, e questi consigli la mantengono.
design-spare-group = Può fare a meno di { $cells }.
design-minimal-symmetric = Non si può togliere alcun indizio senza guastare lo schema o il suo disegno.

design-mark-remove = un indizio che si può togliere per sistemare lo schema
design-open-legend = Una cella aperta mostra le cifre che può contenere. Una cella con un punto è già determinata.
design-mark-spare = non necessario

design-progress-counting = { $count } soluzioni finora
design-progress-making = creazione dello schema { $number } di { $count }
design-unknown-output = i nuovi schemi non si possono salvare come "{ $name }"
design-unknown-output-help = fai finire il nome con .pdf per un foglio da stampare, oppure con .txt, .sdm, .sdk o .opensudoku; o scegli con --format
