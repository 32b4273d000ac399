load-damaged = l'immagine è danneggiata
