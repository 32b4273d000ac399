load-damaged = the picture is damaged
