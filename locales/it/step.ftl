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
step-in-regions = { $count ->
        [one] nella regione
       *[other] nelle regioni
    } { $numbers }
step-in-windows = { $count ->
        [one] nella finestra
       *[other] nelle finestre
    } { $numbers }
step-on-diagonal = sulla diagonale { $number ->
        [1] discendente
       *[other] ascendente
    }
step-on-both-diagonals = sulle due diagonali
step-in-cage = nella gabbia da { $sum } in { $cell }
step-in-several = { $places }
step-removal = { $digits } da { $cells }
step-clauses = { $first }; { $next }
step-sentences = { $first } { $next }
step-no-digit = { $cell } resta senza cifre possibili
step-no-sum = la gabbia in { $cell } non può avere somma { $sum }
step-no-place = { $digit } non ha più posto { $house }

## Un passo è fatto della sua ragione e del suo effetto.

step-so-remove = { $reason } Quindi togli { $removals }.
step-so-place = { $reason } Quindi { $cell } è { $digit }.
step-sight = { $count ->
        [one] La cella { $targets } vede
       *[other] Le celle { $targets } vedono
    } { $all }.
step-sight-all = { $count ->
        [one] { $cells }
        [2] entrambe le celle { $cells }
       *[other] tutte quelle celle
    }
step-sight-no-room = In { $cell } non resta quindi spazio per altre cifre.
step-sight-either-way = In entrambi i casi { $cell } non è { $digit }: o è { $own }, o vede la cifra { $digit } in { $seen }.

## Singoli

step-full-house = L'ultima cella vuota { $house } è { $cell }: ci va la cifra che manca, { $digit }.
step-hidden-single = L'unico posto per { $digit } { $house } è { $cell }.
step-naked-single = Ogni altra cifra è esclusa da { $cell }, che quindi è { $digit }.

## Intersezioni, sottoinsiemi e pesci

step-intersection = Ovunque vada { $digit } { $house }, si trova anche { $other }.
step-naked-subset = Le celle { $cells } possono contenere solo { $digits }, perciò esauriscono queste cifre { $houses }.
step-hidden-subset = Gli unici posti per { $digits } { $house } sono { $cells }, dove non resta spazio per altre cifre.
step-fish = Gli unici posti per { $digit } { $bases } si trovano { $covers }. Le sue occorrenze { $bases } esauriscono perciò quelle { $covers }, e lì non ne restano per le altre celle.
step-finned-fish = I posti per { $digit } { $bases } si trovano { $covers }, a parte { $count ->
        [one] { $fins }, la pinna. Se la cifra sta nella pinna
       *[other] { $fins }, le pinne. Se la cifra sta in una pinna
    }, { $house } non ne resta per { $targets }. Altrimenti le sue occorrenze { $bases } esauriscono quelle { $covers }, e di nuovo non ne resta per { $targets }.

## Schemi brevi

step-two-links = I posti per { $digit } sono { $places } { $house }, e { $others } { $other }. Le celle { $joints } si vedono, perciò al massimo una lo contiene. Allora { $digit } sta per forza in { $ends }.
step-xy-wing = La cella { $pivot } è { $digits }. Se è { $x }, allora { $first } è { $z }; se è { $y }, allora { $second } è { $z }.
step-xyz-wing = La cella { $pivot } è { $digits }. Se è { $x }, allora { $first } è { $z }; se è { $y }, allora { $second } è { $z }. Una delle tre è perciò { $z }.
step-w-wing = Le celle { $first } e { $second } sono ciascuna { $digits }. Se fossero entrambe { $x }, escluderebbero { $places }, gli unici posti per { $digit } { $house }. Una delle due è perciò { $z }.

## Colorazione

step-remote-pair = Queste celle sono ciascuna { $digits }, e si alternano: { $a } prendono una delle due cifre, { $b } l'altra. Una cella che vede entrambi i gruppi non può prenderne nessuna.
step-colour-trap = Seguendo i settori in cui ha due posti, { $digit } sta o in tutto il gruppo { $a }, o in tutto il gruppo { $b }. Una cella che vede entrambi i gruppi non può contenerlo.
step-colour-wrap = Seguendo i settori in cui ha due posti, { $digit } sta o in tutto il gruppo { $a }, o in tutto il gruppo { $b }. Nel primo gruppo { $cells } sarebbero in conflitto, e questo lo esclude.
step-multi-colour-trap = Seguendo i settori in cui ha due posti, { $digit } sta nel gruppo A ({ $a }) o nel gruppo B ({ $b }), e nel gruppo C ({ $c }) o nel gruppo D ({ $d }). A vede C, perciò è vero B o D, e una cella che li vede entrambi non può contenerlo.
step-multi-colour-wrap = Seguendo i settori in cui ha due posti, { $digit } sta nel gruppo A ({ $a }) o nel gruppo B ({ $b }), e nel gruppo C ({ $c }) o nel gruppo D ({ $d }). A vede sia C sia D, e questo lo esclude.

## Unicità. $pattern è una delle prime quattro frasi.

step-deadly-rectangle = Se { $cells } contenessero solo { $digits }, le due cifre potrebbero scambiarsi di posto e lo schema avrebbe due soluzioni.
step-deadly-avoidable = Nessuna fra { $cells } è una cifra data. Se finissero per contenere solo { $digits }, le due cifre potrebbero scambiarsi di posto e lo schema avrebbe due soluzioni.
step-deadly-loop = Se { $cells } contenessero solo { $digits }, le due cifre potrebbero scambiarsi di posto lungo tutto l'anello e lo schema avrebbe due soluzioni.
step-deadly-grave = A parte i candidati in più di { $roof }, ogni cella vuota ha due cifre e ogni cifra ha due posti in ciascun settore. Senza quelli in più, la griglia avrebbe due soluzioni o nessuna.
step-guardian-cell = { $pattern } Per evitarlo, { $cell } deve essere { $extras }.
step-guardian-digit = { $pattern } Per evitarlo, { $cells } deve essere { $digit }.
step-guardian-subset = { $pattern } Per evitarlo, { $roof } deve essere { $extras }. Quella cella, qualunque sia, e { $cells } possono contenere solo { $digits }, perciò esauriscono queste cifre { $house }.
step-guardian-locked = { $pattern } Per evitarlo, una fra { $roof } deve essere { $extras }. L'altra deve prendere { $digit }, che non ha altri posti { $house }.
step-guardian-diagonal = { $pattern } Gli unici posti per { $digit } { $houses } sono quegli angoli. Se stesse in una fra { $roof } starebbe in entrambe, e formerebbe proprio quella figura.
step-guardian-hidden = { $pattern } Se { $cell } fosse { $digit }, { $confined } { $row } e { $column } dovrebbe andare in { $sides }, e con l'ultimo angolo formerebbe proprio quella figura.

## Catene. $denied è "r1c2 non è 4", e $outcome è una delle tre proposizioni step-link.

step-is = { $count ->
        [one] { $cells }
       *[other] una fra { $cells }
    } è { $digit }
step-is-not = { $cells } non { $count ->
        [one] è
       *[other] sono
    } { $digit }
step-is-not-seen = { $count ->
        [one] { $cells } non è { $digit } (vede { $seen })
       *[other] { $cells } non sono { $digit } (vedono { $seen })
    }
step-chain = Una catena di { $count } legami mostra che { $start }, oppure { $end }.
step-chain-digit = Una catena di { $count } legami mostra che { $digit } sta per forza in { $cells }.
step-chain-to-itself = Se { $cell } non è { $digit }, una catena di { $count } legami mostra che è proprio { $digit }.
step-loop = Una catena di { $count } legami si chiude ad anello, perciò dove un legame passa al successivo una delle due parti è vera. { $effects }
step-loop-digit = Si sa che { $digit } sta in { $cells }.
step-loop-with-sets = Una catena di { $count } legami che parte da { $cells } si chiude ad anello. Dove un legame passa al successivo, una delle due parti è vera, e ogni insieme attraversato contiene tutte le sue altre cifre. Una cella che vede tutti i posti di una di queste cifre non può contenerla.
step-link-first = Se { $denied }, allora { $outcome }.
step-link-next = Allora { $denied }, quindi { $outcome }.
step-link-closing = Allora { $denied }, e l'anello si chiude.
step-link-petal = Se lo stelo è { $digit }, allora { $denied }, quindi { $outcome }.
step-link-cell = è { $digit }
step-link-house = { $digit } { $house } va in { $cells }
step-link-set = l'insieme { $number } ({ $set }) ha solo { $digits } per le sue { $count } celle e deve usarle tutte, e { $digit } va in { $cells }

## Insiemi quasi chiusi

step-set = L'insieme { $number } ({ $cells }) può contenere solo { $digits }.
step-als-xz = { $a } { $b } Ciascuno ha una cifra in più delle sue celle, quindi può fare a meno di una sola. I loro posti per { $x } ({ $places }) si vedono tutti, perciò un insieme deve farne a meno, e allora gli servono tutte le altre sue cifre. In ogni caso { $z } sta in { $ends }.
step-als-double = { $a } { $b } Ciascuno ha una cifra in più delle sue celle, quindi può fare a meno di una sola. Un solo insieme può contenere { $x } (i suoi posti { $places } si vedono tutti), e uno solo { $z }. Ognuno prende perciò una delle due, e tutte le sue altre cifre. Una cella che vede tutti i posti di una di queste cifre non può contenerla.
step-sue-de-coq = L'insieme 1 ({ $core }) può contenere solo { $digits }. L'insieme 2 ({ $a }) può contenere solo { $a-digits }, e l'insieme 3 ({ $b }) solo { $b-digits }. Gli insiemi 1 e 2 stanno { $line }, quindi in tutto possono prendere una volta sola ogni cifra dell'insieme 2. Gli insiemi 1 e 3 stanno { $box }, e possono prendere una volta sola ogni cifra dell'insieme 3. { $own-count ->
        [0] Questo
       *[other] Con { $own } nell'insieme 1, questo
    } basta appena a riempire le loro { $count } celle, perciò nulla avanza: gli insiemi esauriscono { $a-digits } { $line }, e { $b-digits } { $box }{ $own-count ->
        [0] {"."}
       *[other] , e { $own } in entrambi i settori.
    }
step-death-blossom = Lo stelo { $stem } è { $digits }. Ogni scelta toglie una cifra a un insieme di celle, che deve allora contenere tutte le sue altre. In ogni caso { $digit } finisce in { $places }.

## Catene forzanti. $losses è un elenco di espressioni step-loss.

step-refutation = Supponi che { $cell } sia { $digit }. Le cifre che ne conseguono portano a una contraddizione: { $outcome }.
step-nested-refutation = Supponi che { $cell } sia { $digit }. Allora { $count ->
        [one] un altro candidato cade per una sua catena
       *[other] altri { $count } candidati cadono, ciascuno per una sua catena
    }, e si arriva a una contraddizione: { $outcome }.
step-cases = { $options } In ogni caso una catena mostra che { $cell } non è { $digit }.
step-cases-cell = La cella { $cell } è { $digits }.
step-cases-house = Il posto per { $digit } { $house } è { $cells }.
step-suppose = Supponi che { $cell } sia { $digit }.
step-refuted = Quindi { $cell } non è { $digit }.
step-case-removes = Questo toglie { $removals }.
step-forced-cell = Allora { $cell } non può essere { $losses }, quindi è { $digit }.
step-forced-house = Allora { $digit } { $house } non può andare in { $losses }, quindi va in { $cell }.
step-broken-cell = Allora { $cell } non può essere { $losses }, e resta senza cifre possibili.
step-broken-house = Allora { $digit } { $house } non può andare in { $losses }, e non ha più posto.
step-loss-seen = { $what } ({ $count ->
        [one] vede
       *[other] vedono
    } { $cell })
step-loss-filled = { $what } (che ora è { $digit })
step-loss-refuted = { $what } (come visto sopra)

## Tentativi

step-guess = Tentativo (livello { $level }): { $cell } può essere { $options }. Prova con { $digit }.
step-guess-forced = Tentativo (livello { $level }): le tecniche ammesse non danno cifre, ma in { $cell } può stare solo { $digit }. Provalo.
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

step-clash = La cifra { $digit } compare due volte { $house }: vedi { $cells }.
step-more-clashes = { $count ->
    [one] Un'altra coppia di cifre è in conflitto.
   *[other] Altre { $count } coppie di cifre sono in conflitto.
}

## Regioni, diagonali e finestre. $law e $why sono frasi intere.

step-common-peer = Il posto per { $digit } { $house } è { $places }, e { $targets } { $many ->
        [one] vede
       *[other] vedono
    } { $count ->
        [2] entrambe
       *[other] tutte
    } queste celle.
step-leftovers = Le cifre { $lines } sono le stesse che stanno { $regions }. Togli le celle in comune: ciò che sta in { $inside } deve stare anche in { $outside }, e viceversa.
step-leftovers-lack = { $law } Non c'è posto per { $digits } in { $cells }.
step-leftovers-copy = { $law } La cella { $cell } è { $digit }, e dall'altra parte questa cifra può andare solo in { $places }.
step-window-in-lines = Ogni cifra compare tre volte { $lines }, e due volte nelle due finestre che vi stanno. Le altre nove celle di quelle linee formano perciò una finestra nascosta, che contiene ogni cifra una volta.
step-window-last = Le quattro finestre, e le quattro nascoste accanto a esse, contengono ogni cifra otto volte. Le nove celle in cui le righe 1, 5 e 9 incrociano le colonne 1, 5 e 9 formano perciò un'altra finestra nascosta.
step-window-has = { $why } Ha già { $digit }, in { $cell }.
step-window-needs = { $why } Lì { $digit } può andare solo in { $places }.
step-window-claimed = { $why } Ovunque vada { $digit } { $house }, si trova in quella finestra.

## Somme. $statement è fatto di una o due frasi intere che dicono la somma di alcune celle.

step-amount = { $cells } { $count ->
        [one] è
       *[other] hanno somma
    } { $total }
step-amount-same = { $count ->
        [one] { $cells }
       *[other] la somma di { $cells }
    } è uguale { $many ->
        [one] a { $others }
       *[other] alla somma di { $others }
    }
step-amount-more = { $count ->
        [one] { $cells }
       *[other] la somma di { $cells }
    } supera di { $total } { $many ->
        [one] { $others }
       *[other] la somma di { $others }
    }
step-totals-alone = Le cifre { $houses } hanno somma { $total }
step-totals-inside = Le cifre { $houses } hanno somma { $total }, e { $count ->
        [one] la gabbia che vi sta per intero ha
       *[other] le gabbie che vi stanno per intero hanno
    } somma { $caged }
step-totals-covering = Le cifre { $houses } hanno somma { $total }, e le gabbie che le coprono hanno somma { $caged }
step-totals-mixed = Le cifre { $houses } hanno somma { $total }, e { $count ->
        [one] la gabbia in { $cages } ha
       *[other] le gabbie in { $cages } hanno
    } somma { $caged }
step-area-one = { $totals }.
step-area-whole = { $totals }, perciò { $amount }.
step-area-rest = { $totals }, perciò { $amount }. Con le cifre già scritte, { $rest }.
step-area-last = { $totals }, perciò { $amount }. Nella griglia { $written }.
step-cage-whole = La gabbia in { $cell } ha somma { $sum }, nelle celle { $cells }.
step-cage-rest = Alla gabbia da { $sum } in { $cell } manca ancora { $total }, in { $cells }.
step-cage-of-one = La gabbia da { $sum } in { $cell } ha una sola cella.
step-cage-last = La gabbia da { $sum } in { $cell } ha una sola cella vuota, e finora arriva a { $written }.
step-fit-example = Se { $cell } fosse { $digit }, ne seguirebbe che { $rest }, { $obstacle ->
        [no-digit] ma una cifra così non esiste.
        [twice] ma le due cifre devono essere diverse.
        [gone] ma lì quel candidato non c'è più.
       *[other] ma i candidati rimasti non lo permettono.
    }{ $count ->
        [one] {""}
       *[other] {" "}Anche gli altri che qui si tolgono non superano una prova simile.
    }
step-fit-sets = { $statement } Con i candidati rimasti può essere solo { $sets }.
step-fit-arranged = { $statement } Con i candidati rimasti può essere solo { $sets }, e non in ogni ordine. { $example }
step-fit-ways = { $statement } { $example }
step-fit-none = { $statement } Con i candidati rimasti non c'è modo di ottenerlo.
step-sure-digit = { $statement } Con i candidati rimasti può essere solo { $sets }, perciò quelle celle devono contenere { $digits }. Una cella che lì vede tutti i posti di { $count ->
        [one] questa cifra
       *[other] una di queste cifre
    } non può contenerla.
step-sure-digit-many = { $statement } Con i candidati rimasti, ogni modo di ottenerlo usa { $digits }. Una cella che lì vede tutti i posti di { $count ->
        [one] questa cifra
       *[other] una di queste cifre
    } non può contenerla.
step-claim = { $digit } { $house } va in { $cells }
step-claimed = { $statement } Inoltre { $claims }.
step-share-cell = La cella { $cells } è { $sets }.
step-share-whole = { $statement } Con i candidati rimasti può essere solo { $sets }.
step-share-part = { $statement } Fra queste, con i candidati rimasti, { $cells } possono essere solo { $sets }.
step-cage-conflict = { $other } { $statement } Se { $cells } fossero { $sets }, non resterebbe nulla per { $others }, sempre { $house }.
step-joined-cages = { $one } { $other } Nessuna cifra si ripete { $house }, perciò lì devono contenere, fra tutte, { $digits }.

## Catene attraverso le gabbie. $sum è una delle prime due espressioni.

step-the-cage = la gabbia da { $sum } in { $cell }
step-the-sum = la somma { $houses } ({ $amount })
step-fact-is = { $cell } è { $digit }
step-fact-is-not = { $cell } non è { $digits }
step-sum-since = Poiché { $facts }, { $outcome }.
step-sum-anyway = In ogni caso, { $outcome }.
step-sum-places = { $sum } richiede { $digit } in { $cell }
step-sum-removes = { $sum } toglie { $removals }
step-sum-fails = { $sum } non si può ottenere
