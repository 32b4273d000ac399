load-empty = il file è vuoto
load-not-a-picture = il file non è un'immagine
load-not-a-picture-help = usa un JPEG, PNG, HEIC, WebP, TIFF, BMP, GIF o PDF
load-cut-off = il file { $format } finisce prima della sua immagine
load-cut-off-help = forse la copia non è stata completata; copialo o scaricalo di nuovo
load-damaged = il file { $format } è danneggiato
load-damaged-help = copialo di nuovo dall'originale; oppure, se un visualizzatore lo mostra intero, salvalo da lì come nuovo JPEG o PNG
load-foreign = gridlens non sa leggere i file { $format }
load-variety = gridlens non sa leggere questa rara variante di { $format }
load-convert-help = salvalo come PNG o JPEG da un visualizzatore, o convertilo con ImageMagick: magick FILE schema.png
load-video = il file è un video
load-video-help = mettilo in pausa sullo schema e cattura la schermata
load-locked = il PDF è protetto da una password
load-locked-help = aprilo in un visualizzatore e cattura la schermata, o stampalo in un nuovo PDF
load-too-heavy = decodificare il file { $format } richiede più tempo o memoria di quanto serva a qualsiasi schema
load-too-heavy-help = aprilo in un visualizzatore e fai uno screenshot dello schema
load-no-decoder = il sistema non ha avviato il processo che decodifica i file { $format }
load-no-decoder-help = chiudi qualche altro programma e riprova, oppure usa un JPEG o un PNG
load-too-large = l'immagine è di { $width }×{ $height } pixel, e il limite è di { $megapixels } megapixel e { $side } pixel per lato
load-too-large-help = ritagliala intorno allo schema, o salvane una copia più piccola; una griglia larga 1000 pixel è più che sufficiente
load-no-such-page = la pagina { $page } non esiste: il file ha { $count ->
        [one] una sola pagina
       *[other] { $count } pagine
    }
load-no-such-page-help = le pagine si contano da 1, dall'inizio del file
load-bad-pixels = { $length } byte non formano un’immagine leggibile di { $width }×{ $height } pixel
load-bad-pixels-help = fornisci 1, 3 o 4 byte per pixel, con al massimo { $side } pixel per lato e { $megapixels } milioni in tutto
