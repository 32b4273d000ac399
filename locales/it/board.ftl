board-row = riga { $number }
board-column = colonna { $number }
board-box = riquadro { $number }
board-all-of = { $first } e { $last }
board-any-of = { $first } o { $last }

board-not-a-digit = "{ $text }" non è una cifra da 1 a 9
board-not-a-cell = "{ $text }" non è una cella; scrivi per esempio r3c4, per riga 3 e colonna 4
board-not-a-fix = "{ $text }" non è una correzione; scrivi r3c4=7, r3c4=0, r3c4=given:7 oppure r3c4=entry:7
board-bad-character = il carattere { $place } della griglia è "{ $text }"; usa le cifre da 1 a 9, e 0 o . per una cella vuota
board-wrong-length = una griglia ha 81 celle, e questa ne ha { $count }
