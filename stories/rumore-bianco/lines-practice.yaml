# What the machine says in practice and in the sound check. None of it is heard in a game.
lines:
  # Reading aloud.
  practice_title: "{title}. [pause]"
  practice_help: >-
    Per la prossima storia, di' {say_over}. Per smettere, di' {say_out}. Puoi anche dire
    {say_go_back}, {say_say_again}, {say_slower}, {say_faster} e {say_stand_by}.
  practice_on: Per la prossima, di' {say_over}.
  practice_last_day: >-
    Resta l'ultimo giorno della compagnia, che svela come finisce il gioco. Se hai intenzione di
    giocare, fermati qui e di' {say_out}. Per ascoltarlo, di' {say_over}.
  practice_last_day_left: >-
    Resta l'ultimo giorno della compagnia, che svela come finisce il gioco. Quindi mi fermo qui. Per
    ascoltarlo, usa il comando radio practice last-day.
  practice_closes: Ti tengo il segno.
  practice_all_read: Questa era l'ultima storia.

  # Retelling.
  retell_begin: Tocca a te. Quando hai finito, aspetta un momento e di' {say_out}.
  retell_nothing: Non ti ho sentito raccontare. Se l'hai fatto, serve una prova audio.
  retell_time: Ci hai messo {seconds:un secondo|# secondi}, a {pace:una parola|# parole} al minuto.
  retell_slow: Potresti andare un po' più spedito.
  retell_good: È un buon ritmo, per una stanza buia.
  retell_quick: Corri troppo, per una stanza buia. Lascia loro il tempo di vedere la scena.
  retell_left_out: "Non ho sentito questo punto: {cue}."
  retell_complete: Non hai saltato nessun punto.

  # The lesson.
  story_cut_short: In partita, la storia andrebbe avanti.
  refuse_lesson: Non proprio, ma non fa niente.
  lesson_say: "Di' così: {command}."
  lesson_done_for_you: "Non importa. Le parole erano: {command}. Stavolta faccio io."
  lesson_opens: >-
    Questa è una prova, senza i discorsi lunghi. Io ti dico che cosa fanno i soldati, e tu dai i
    comandi. Se ti blocchi, dimmi {say_what_now}. Si vince con due Segnali in sintonia, invece che
    con quattro.
  lesson_own_words: >-
    Ogni volta ti suggerisco una frase, ma puoi anche dirla con parole tue, purché semplici.
  lesson_second_night: >-
    Scambiando, sono arrivati tutti e due all'obiettivo. Adesso immagina un'altra sera, in cui si
    vince a quattro. Il Sergente è Bravo, con due Segnali in sintonia, e tu hai già aperto la nuova
    Trasmissione.
  lesson_third_night: >-
    Ecco un altro finale. Nessuno è arrivato a quattro, e tu hai appena assegnato l'ultimo Memento.
  lesson_lying_down: Sono tutti sdraiati.
  lesson_crawling: Stanno strisciando. Fai scegliere a me il primo che cade.
  lesson_pointed: Stavolta scegli tu. Indichi {soldier}.
  lesson_enough: Può bastare. Falli smettere.
  lesson_wrong: Si gira, e indica l'uomo sbagliato.
  lesson_right: Un altro schiaffo. Stavolta trova il colpevole.
  lesson_marching: Hanno fatto il giro della stanza. È ora di cambiare Sergente.
  lesson_front: Vorresti {soldier} in testa alla fila.
  lesson_no_questions: Non hanno domande. Vai avanti.
  lesson_lost: È buio, e non ricordi più che cosa viene dopo. Chiedilo a me.
  lesson_missed: Qualcuno tossisce, e ti perdi quello che ho detto. Fammelo ridire.
  lesson_ready: Hai un Memento pronto. Apri la linea.
  lesson_asked: Hanno fatto abbastanza domande. Tu mostri l'oggetto.
  lesson_by_touch: >-
    {soldier} racconta la storia migliore. Tu hai in mano {memento}. Con un kit stampato il Codice
    lo so già, quindi basta dirmi l'oggetto.
  lesson_own_cards: Se le carte le hai fatte tu, mi serve il Codice. Da qui in poi giochiamo così.
  lesson_wins: "{soldier} racconta la storia migliore. Il Codice sul Segnale è {signal}."
  lesson_message: Ha sussurrato il suo Messaggio. Concludi la Trasmissione.
  lesson_picks: Il Sergente indica {soldier}.
  lesson_uneasy: Questa storia sembra mettere a disagio qualcuno. Ne vuoi un'altra.
  lesson_misread: Al buio hai letto male la carta. Fammi cancellare quello che ho segnato.
  lesson_really: L'ha vinto {soldier}, e il Codice giusto è {signal}.
  lesson_handed_back: Ti ha restituito il Memento. Concludi la Trasmissione.
  lesson_no_offers: Al Sergente non offrono nessun Segnale con il suo Codice.
  lesson_upset: >-
    Le prese in giro sono andate troppo in là, e un giocatore ci sta male. Ferma tutto. Quando starà
    meglio, dirai {say_resume}.
  lesson_lost_count: Hai perso il conto. Chiedimi che cosa hanno in mano.
  lesson_cards_differ: >-
    Charlie mostra una carta di cui non so niente. Fra le carte e il mio registro, comandano le
    carte.
  lesson_shows: "{soldier} mostra un solo Segnale, con il Codice {signal}."
  lesson_cards_agree: Per gli altri i conti tornano. Vai avanti.
  lesson_bargaining: Il Sergente alza un Segnale. Chiedi le offerte.
  lesson_partner: Prende quello che gli offre {soldier}. Io ti chiedo con chi scambia.
  lesson_gave: Ti chiedo quale Segnale ha ceduto. Sopra c'era scritto {soldier}.
  lesson_door: Bussano alla porta. Metti in pausa il gioco. Quando torni, dirai {say_resume}.
  lesson_leaves: "{soldier} deve correre a prendere il treno."
  lesson_swaps: Il Sergente scambia con {soldier}. Puoi dirmelo tutto d'un fiato.
  lesson_forgot: >-
    Ti dicono che il Sergente ha scambiato con {soldier} mentre eri via. Sei ancora in tempo.
  lesson_silence: Il silenzio è durato abbastanza. Concludi l'Epilogo.
  lesson_done: Hanno parlato tutti. Concludi la serata.
  lesson_sure: Ti chiedo se sei sicuro. Lo sei.
  lesson_fumbled: "Ecco che cosa ti conviene ripassare: {commands}."
  lesson_left_early: Fin qui non hai sbagliato niente, ma la lezione non era finita.
  lesson_faultless: Non hai sbagliato niente.
  lesson_closes: >-
    La lezione è finita. In partita, ci sono cinque comandi che ti tirano fuori dai guai:
    {say_what_now}, {say_correction}, {say_say_again}, {say_stand_by}, e {say_cut}.

  # The sound check.
  check_is_room: >-
    Qui {device}. È da qui che deve sentirmi tutta la stanza? Rispondi {say_affirm} o {say_deny}.
  check_is_headset: Qui {device}. È questo il tuo auricolare? Rispondi {say_affirm} o {say_deny}.
  check_room: Questo è l'altoparlante della stanza.
  check_headset: Questo è il tuo auricolare. Dovresti sentirmi solo tu.
  check_opens: >-
    Adesso mettiti dove starai durante il gioco. Di' ogni comando dopo di me, con la voce che userai
    in partita.
  check_further: Ancora qualche comando, così imparo la tua voce.
  check_say: "Di' così: {command}."
  check_heard: Ho sentito {count:un comando|# comandi} su {asked}.
  check_missed: "Non ho sentito: {commands}."
  check_nothing: >-
    Non ho sentito nessun comando. Controlla che il microfono sia acceso, e che io abbia il permesso
    di usarlo.
  check_quiet: La tua voce arriva molto debole. Avvicinati, oppure alza il livello del microfono.
  check_loud: La tua voce è troppo forte per il microfono. Allontanati, oppure abbassa il livello.
  check_alike: "{first} e {second} si somigliano troppo. Cambia uno dei due Codici."
  check_unhearable: >-
    Le orecchie {ears} non riescono a sentire {words}. Scegli altre parole, o altre orecchie.
  check_wait: Grazie. Dammi un momento per riascoltare tutto.
  check_poor: >-
    Ho salvato le impostazioni, ma mi sono sfuggiti troppi comandi. Avvicina il microfono, e
    riprova.
  check_saved: Ho salvato le impostazioni. La radio è pronta.
