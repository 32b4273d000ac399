## L'esito di una risoluzione

report-unique = Questa è l'unica soluzione dello schema.
report-none = Questo schema non ha soluzione.
report-clash = C'è più di un { $digit } in { $house }: vedi { $cells }.
report-more-clashes = { $count ->
    [one] Un'altra coppia di cifre è in conflitto.
   *[other] Altre { $count } coppie di cifre sono in conflitto.
}
report-conflict = Nessuna cifra è ripetuta, ma gli indizi in { $cells } non possono essere tutti giusti.
report-multiple = Questo schema ha più di una soluzione.
report-differ = Due di esse differiscono in { $cells }.
report-differ-widely = Due di esse differiscono in { $count } caselle.

## La lettura di una foto

report-corrected = In { $cell } sembrava esserci un { $from }, ma solo un { $to } rispetta le regole.
report-corrected-added = { $cell } sembrava vuota, ma lì lo schema richiede un { $to }.
report-corrected-dropped = In { $cell } sembrava stampato un { $from }, che però non rispetta le regole.
report-confirm = { $count ->
    [one] Una casella era difficile da leggere. Confrontala con la tua pagina: { $cells }.
   *[other] { $count } caselle erano difficili da leggere. Confrontale con la tua pagina: { $cells }.
}
report-confirm-many = { $count } caselle erano difficili da leggere. Confronta quelle segnate con la tua pagina.
report-flaw-blur = La foto è sfocata. Tieni ferma la fotocamera e tocca la griglia per mettere a fuoco.
report-flaw-glare = Un riflesso nasconde parte della griglia. Inclina la pagina o spegni il flash.
report-flaw-too-small = In questa immagine la griglia è molto piccola. Avvicinati, o usa la foto originale.
report-flaw-cut-off = Parte della griglia è fuori dall'immagine. Rifai la foto inquadrando tutti e quattro gli angoli.
report-other = La griglia { $number }, { $where }, è un altro schema.
report-other-solution = La griglia { $number }, { $where }, è una soluzione stampata, probabilmente di uno schema precedente.
report-above = sopra
report-below = sotto
report-to-the-left = a sinistra
report-to-the-right = a destra

## Richieste a cui non si può rispondere

report-entry-on-given = le cifre inserite hanno un { $entry } in { $cell }, dove lo schema dà un { $given }
report-entry-on-given-help = scrivi 0 nelle caselle degli indizi, e controlla che nessun carattere sia fuori posto
