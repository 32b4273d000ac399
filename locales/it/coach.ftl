## L'esito di un controllo. $count sono gli errori, $checked le cifre giudicate, $empty le celle vuote.

coach-finished = Complimenti! La griglia è completa e ogni cifra è giusta.
coach-right = { $checked ->
        [one] L'unica cifra che hai inserito è giusta.
       *[other] Le { $checked } cifre che hai inserito sono tutte giuste.
    } { $empty ->
        [one] Manca una cella.
       *[other] Mancano { $empty } celle.
    }
coach-right-but-unsure = { $checked ->
        [0] Nessuna cifra inserita si legge abbastanza bene da poterla controllare.
        [one] L'unica cifra inserita che si legge bene è giusta.
       *[other] Le { $checked } cifre inserite che si leggono bene sono giuste.
    }
coach-no-entries = Non ci sono ancora cifre inserite da controllare.
coach-mistakes = { $count ->
        [one] Su { $checked } cifre inserite, una è sbagliata.
       *[other] Su { $checked } cifre inserite, { $count } sono sbagliate.
    }
coach-all-wrong = { $count ->
        [one] L'unica cifra che hai inserito è sbagliata.
        [2] Le due cifre che hai inserito sono entrambe sbagliate.
       *[other] Le { $count } cifre che hai inserito sono tutte sbagliate.
    }
coach-unconfirmed = Prima di controllare bisogna confermare gli indizi dello schema.
coach-unsolvable = Lo schema stesso non ha soluzione, quindi non c'è nulla con cui confrontare le cifre inserite.
coach-rules-kept = Gli indizi non si distinguono dalle tue cifre, ma con tutti insieme la griglia si può ancora completare.
coach-rules-broken = Gli indizi non si distinguono dalle tue cifre, e { $count ->
        [one] almeno una cifra è sbagliata
       *[other] almeno { $count } cifre sono sbagliate
    }.
coach-left-out = { $count ->
        [one] Questo esito non comprende una cella difficile da leggere.
       *[other] Questo esito non comprende { $count } celle difficili da leggere.
    }
coach-several = Questo schema ha più di una soluzione. Le tue cifre contano come giuste se una soluzione le contiene tutte.

## Gli errori. $house e $houses sono complementi di luogo: "nella riga 3".

coach-look = Guarda { $houses }.
coach-wrong = La cifra { $entry } in { $cell } è sbagliata.
coach-wrong-clash = La cifra { $entry } in { $cell } è sbagliata: c'è un altro { $entry } { $house }, in { $other }.
coach-wrong-rivals = La cifra { $entry } in { $cell } va bene in qualche soluzione, ma in nessuna che abbia anche ciò che hai scritto in { $cells }.
coach-belongs = { $sentence } { $count ->
        [one] Lì va la cifra { $digits }.
       *[other] Lì può andare { $digits }.
    }
coach-first-cause = Probabilmente tutto è cominciato da { $first }: { $count ->
        [one] l'errore in { $cells } ne è una conseguenza.
       *[other] gli errori in { $cells } ne sono una conseguenza.
    }
coach-tangle = Gli errori in { $cells } sono una sola svista con le sue conseguenze. Probabilmente tutto è cominciato da { $first }.
coach-circle = Gli errori in { $cells } discendono l'uno dall'altro, quindi probabilmente la svista è una sola.
coach-written-first = Di questi errori, il primo che hai fatto è quello in { $cell }.
coach-rub-out = Cancella { $cells }.
coach-rub-out-only = Cancella { $cells }. Tutto il resto può restare.
coach-lost-notes = Nelle annotazioni di { $cells } manca la cifra giusta.
coach-wrong-marks = Ai segni della cifra { $digit } { $house }, in { $cells }, manca il posto giusto.

## Perché un errore è tale

coach-step = { $technique }: { $step }
coach-why-so = Quindi { $cell } non può essere { $entry }.
coach-why-suppose = Supponi che { $cell } sia { $entry }.
coach-why-dead-end = Allora { $outcome }. Quindi { $cell } non può essere { $entry }.
coach-why-long = Non è stata trovata una ragione breve per cui { $cell } non può essere { $entry }.
coach-why-search = Non è stato trovato un ragionamento, ma provando ogni possibilità non si trova alcuna soluzione con { $entry } in { $cell }.

## Suggerimenti

coach-mistakes-first = Un suggerimento ti porterebbe fuori strada finché la pagina non è corretta.
coach-confirm-first = Il suggerimento deve aspettare.
coach-way = { $count ->
        [one] Per la prossima cifra basta un passo.
       *[other] Per la prossima cifra servono { $count } passi.
    } { $how-hard }
coach-way-to-cell = { $count ->
        [one] Per la cifra di { $cell } basta un passo.
       *[other] Per la cifra di { $cell } servono { $count } passi.
    } { $how-hard }
coach-way-class = { $class ->
        [easy] La strada è facile.
        [medium] La strada è di media difficoltà.
        [hard] La strada è difficile.
        [expert] La strada è da esperti.
       *[diabolical] La strada è diabolica.
    }
coach-hardest-comes = { $count ->
        [0] Il suggerimento riguarda il passo più difficile, che è il primo.
        [one] Il suggerimento riguarda il passo più difficile, che viene dopo un altro.
       *[other] Il suggerimento riguarda il passo più difficile, che viene dopo altri { $count }.
    }
coach-hardest = Il passo più difficile: { $technique } ({ $rating }).
coach-hardest-shown = L'immagine mostra il passo più difficile.
coach-known-enough = Le tecniche che conosci bastano.
coach-known-done = Ciò che escludono le tecniche che conosci è dato per acquisito.
coach-what-if = Una breve ipotesi dà una cifra con i soli singoli:
coach-what-if-exists = C'è anche una breve ipotesi per cui bastano i singoli. La mostra l'ultimo livello del suggerimento.
coach-filled = La griglia non ha una cella vuota { $cell }.
coach-look-technique = Guarda { $houses }. Tecnica: { $technique }.
coach-look-single = Guarda { $houses }: si può inserire la cifra { $digits }. Tecnica: { $technique }.
coach-look-pattern = Guarda { $houses } { $count ->
        [one] la cifra
       *[other] le cifre
    } { $digits }. Tecnica: { $technique }.
coach-singles = { $count ->
        [0] Non ti è sfuggito nulla: nessuna cifra si può inserire subito.
        [one] C'è una cifra che si può inserire subito.
       *[other] Ci sono { $count } cifre che si possono inserire subito.
    }
coach-stuck = Nel tempo concesso non è stato trovato il prossimo passo.
coach-stuck-no-other = Non è stata trovata un'altra strada.
coach-stuck-limited = Le tecniche ammesse non portano alla cifra.
coach-stuck-too-deep = Nessuna delle tecniche di gridlens porta alla cifra. Serve un tentativo.
coach-stuck-several = Questo schema ha più di una soluzione, e la logica non dà altre cifre. Dovrai sceglierne una tu.
coach-notes-trusted = Ciò che le tue annotazioni escludono è dato per acquisito.
coach-rests-on = Questo si basa sulle tue annotazioni in { $cells }.
coach-rests-on-struck = Questo si basa su candidati già esclusi in precedenza.
coach-rests-on-many = Questo si basa sulle tue annotazioni.
coach-notes-slipped = Da qualche parte le tue annotazioni escludono una cifra giusta. Il suggerimento si basa solo su quelle che la logica conferma.
coach-notes-ignored = Le tue annotazioni escludono alcune delle soluzioni. Il suggerimento si basa solo su quelle che valgono per tutte.
coach-hint-left-out = { $count ->
        [one] Una cella era difficile da leggere e non è stata controllata. Il suggerimento vale qualunque cosa contenga.
       *[other] { $count } celle erano difficili da leggere e non sono state controllate. Il suggerimento vale qualunque cosa contengano.
    }

## Che cosa digitare poi

coach-advice-givens = Per sapere quali, indica gli indizi dello schema con --givens.
coach-advice-split = Se le tue cifre sono mescolate agli indizi, indica il solo schema con --givens.
coach-advice-entries = Quando hai scritto qualche cifra, fotografa la pagina oppure indicale con --entries.
coach-advice-hint = Non sai come proseguire? Prova gridlens hint.
coach-advice-region = Per sapere più o meno dove, aggiungi --reveal region.
coach-advice-cells = Per le celle, usa --reveal cells.
coach-advice-digits = Per le cifre giuste, aggiungi --reveal digits; per il ragionamento, --why.
coach-advice-why = Per il ragionamento, aggiungi --why.
coach-advice-unfold = Per avere anche le ragioni lunghe, aggiungi --unfold.
coach-advice-why-withheld = Il ragionamento nomina le celle, quindi --why richiede --reveal cells o digits.
coach-advice-check = Per saperne di più sugli errori, usa gridlens check.
coach-advice-notes = Per vedere quali annotazioni, usa gridlens check --why.
coach-advice-one-step = Per il prossimo passo, chiedi senza --all.
coach-advice-level-2 = Per la tecnica e la cifra, aggiungi --level 2.
coach-advice-level-3 = Per il passo stesso, usa --level 3; per una lezione, gridlens explain { $technique }.
coach-advice-what-if = Per l'ipotesi, usa --level 3.
coach-advice-explain = Per una lezione, usa gridlens explain { $technique }; per un'altra strada, --way { $way }.
coach-advice-misread = Se non è ciò che hai scritto, indica che cosa c'è scritto: --set { $cell }=CIFRA.
coach-hint-several = Questo schema ha più di una soluzione. Il suggerimento vale per tutte.
