# The words of the paper kit. They are printed, never spoken.
lines:
  kit_credit: >-
    Rumore bianco è un larp da camera di Tito Baldi, Oscar Biffi, Costanza Chelidonio, Daniele Di
    Rubbo e Simone Paci, pubblicato su laiv.it. Questo kit è un aiuto non ufficiale e non contiene
    testi loro.

  # The operator's first page. Each paragraph of kit_setup_steps is a numbered step.
  kit_setup_heading: Riservato al marconista
  kit_setup_heading_no_operator: Per il furiere
  kit_setup_steps: |
    Stampa su un solo lato, a grandezza reale. Non mostrare le pagine ai giocatori.

    Taglia in tre ogni pagina di carte, dove c'è scritto Taglia.

    Piega ogni carta due volte, come nel disegno. La piega 1 manda dietro la metà decorata. La 2
    nasconde il testo.

    Procura i Mementi della distinta. Fissa ogni Segnale al Memento con lo stesso numero, a Codice
    coperto, con elastico o nastro. Metti tutto in una scatola.

    Dai a ogni Caduto le sue due pagine, e spilla o nastro per il Codice. I Nomi restano chiusi
    finché la radio non fa aprire il suo a chi vince.
  kit_setup_relatives: >-
    Dai un foglio a ogni Familiare. I ricordi li scrivono loro. Sulle carte di scorta il Codice va
    nella casella.
  kit_setup_no_operator: >-
    Sei un soldato anche tu: piega le carte senza leggerle. Metti la scatola e i Nomi alla portata
    di tutti.
  kit_setup_play: "Avvia il gioco con: {command}"
  kit_setup_seed: >-
    Questa è la mescolata {seed}. Il computer che l'ha stampata ricorda le carte.
    Per usarne un altro, prima rifai lì lo stesso kit:
  kit_cut: Taglia
  kit_fold: Piega {number}

  kit_packing_heading: Distinta dei Mementi
  kit_packing_note: Basta un oggetto simile. Il numero è sul retro di ogni Segnale.
  kit_packing_also: >-
    Porta anche una scatola per i Mementi, nastro o elastici, una spilla per Codice, una torcia
    fioca per leggere al buio e il caricatore del portatile.
  kit_packing_box: Scatola
  kit_packing_signed: Visto (in triplice copia)
  kit_packing_stamp: Non sostituire con prugne

  # The operator's page on judging.
  kit_guide_heading: Norme di Trasmissione
  kit_guide_note: Niente di ciò che dicono è vero o falso. Non puoi sbagliare.
  kit_guide_questions_heading: Domande
  kit_guide_questions: |
    Ne bastano due o tre. Dopo ognuna di' "{say_answer_that}", e la radio risponde con la voce del
    narratore. Quelle brevi e semplici arrivano meglio.

    Oppure rispondi tu: un dettaglio, e basta. Per il resto c'è "Stavo cambiando una valvola".
    Non dire mai di chi parlava la storia.
  kit_guide_contest_heading: La contesa
  kit_guide_contest: |
    Di' "{say_memento}" e mostralo, senza guardare il Codice. I morti non li vedi: guarda oltre e
    ascolta. Lascia che si interrompano e si diano torto. Se si arenano, chiedi: chi te l'ha dato?
    E quel graffio?
  kit_guide_judging_heading: Il giudizio
  kit_guide_judging: |
    Scegli la storia che ricorderai domani. Meglio un dettaglio che un comizio. Meglio chi riprende
    la storia di guerra, o quella di un rivale, che chi alza solo la voce.

    A pari merito, premia chi aspetta da più tempo. Decidi in cinque minuti, di' quale dettaglio ti
    ha convinto e non ammettere ricorsi.
  kit_guide_message_heading: Il Messaggio
  kit_guide_message: |
    Chinati su di lui e dagli tempo. Di' solo che riferirai.
  kit_guide_care_heading: Cautele
  kit_guide_care: |
    Chi tace, chiamalo per Codice una volta, senza insistere. Se il dolore pare vero, di'
    "{say_cut}".

  # A soldier's pay book.
  kit_book_heading: Libretto di paga
  kit_book_note: Da portare sempre con sé. Paga cessata un mercoledì.
  kit_book_stamp: Ignoto
  kit_book_wear: Taglia qui e porta il Codice sul petto.

  # The parts to play. Each paragraph stands beside the same paragraph of kit_role_labels.
  kit_role_labels: |
    Detto

    Indole

    Contegno

    Dice spesso

    Da Sergente

    In segreto
  kit_role_veteran: |
    Il Vecio

    Hai già visto tutto, e l'altra volta era peggio. Mai volontario, mai di corsa, sempre con le
    calze asciutte. A ogni storia, ne sai una migliore.

    Lento. Appoggiati. Siediti per primo.

    "E questo sarebbe fango?"

    Dai pochi ordini, e li dai da sdraiato.

    I nomi dei nuovi non li imparavi più. Ora daresti tutto per saperne uno.
  kit_role_scrounger: |
    Il Trafficone

    Entro l'alba trovi uova, scarponi o un pianoforte, e nessuno chiede come. Tutto ha un prezzo, e
    per gli amici è solo un po' più alto.

    Sguscia. Tastati le tasche. Bisbiglia.

    "Era lì per terra."

    Ogni ordine è un'offerta, e i favori non si scordano.

    Pensi che nessuno ti vorrebbe intorno, se arrivassi a mani vuote.
  kit_role_stickler: |
    Il Pignolo

    Sai il regolamento comma per comma, e se ne manca uno lo inventi. La morte non scusa un bottone
    lento. Le tue storie hanno date e testimoni.

    Schiena dritta. Svolta ad angolo retto.

    "Dovrò fare rapporto."

    Era ora. Cominci con un'ispezione.

    Avevi paura ogni giorno, e lucidare ti teneva ferme le mani.
  kit_role_comic: |
    La Macchietta

    Imiti il Maggiore, il cappellano e il mulo, davanti e dietro. Peggio va, più parli svelto. Un
    fischio vale quanto una risata.

    Mai fermo. Saluta con la mano sbagliata.

    "Sentite questa, fa morire."

    Lo fai da generale, con tanto di cavallo.

    A casa avevi una sola cosa seria da dire, e hai fatto una battuta.
  kit_role_pessimist: |
    Il Menagramo

    Tu l'avevi detto. Lo dicevi ogni giorno, di ogni cosa, e avere ragione è stato il tuo unico
    conforto. Le buone notizie ti insospettiscono.

    Spalle curve. Sospira. Guarda se piove.

    "Ecco, siamo fritti."

    Ti scusi di ogni ordine, tanto non servirà.

    Avevi dei progetti per dopo. Precisi, con l'orto.
  kit_role_innocent: |
    La Recluta

    Sei dell'ultima leva, e gli scarponi ti scricchiolano ancora. Credi a tutto, ti offri sempre
    volontario e pensi che al mondo non ci siano uomini migliori di questi.

    Zelante. Alza la mano per parlare.

    "Ma è sempre così?"

    Dici per favore, e chiedi se andava bene.

    Temi di essere rimasto troppo poco perché qualcuno si ricordi di te.

  # A soldier's rules.
  kit_sheet_heading: Ordini permanenti
  kit_sheet_code: Il tuo Codice è
  kit_sheet_intro: >-
    Sei morto in guerra, e il tuo Nome non ti ha seguito. A casa qualcuno ti chiama ancora.
  kit_sheet_goal_heading: Che cosa vuoi
  kit_sheet_goal: >-
    I Segnali: carte piegate con dentro un ricordo. Quelli marcati {code} sono in sintonia e puoi
    leggerli. Gli altri no. Per riavere il Nome {goal:ti serve un Segnale|ti servono # Segnali} in
    sintonia.
  kit_sheet_transmission_heading: In Trasmissione
  kit_sheet_transmission: |
    Ascolta la storia, poi fai domande. Il marconista mostra un oggetto, il Memento. Racconta perché
    è tuo: inventa. La storia migliore lo vince, col suo Segnale.

    È il tuo Codice? Apri, in silenzio. Pensa a che altro ricordi e dillo all'orecchio del
    marconista: è il tuo Messaggio per casa.

    Un altro Codice? Tieni il Segnale, rendi il Memento.
  kit_sheet_transmission_no_operator: |
    Ascolta la storia, poi fai domande. La radio nomina un oggetto, il Memento. Quando ti chiama,
    racconta perché è tuo e di' "{say_over}". Oppure di' "{say_pass}". Vince la storia più votata.

    È il tuo Codice? Apri il Segnale. Di' alla radio che altro ricordi: è il tuo Messaggio per casa.

    Un altro Codice? Tieni il Segnale, posa il Memento. Dubbi? Di' "{say_what_now}".
  kit_sheet_reception_heading: In Ricezione
  kit_sheet_reception: |
    È Sergente chi ha più Segnali; a parità, chi ha il più recente. Ne mostra uno fuori sintonia.
    Puoi offrirgliene uno fuori sintonia anche tu.

    Se ottiene il suo Codice, indica di chi parlava l'ultima storia, e la recitate tutti.

    Niente scambio? Sceglie un capro espiatorio per lo Schiaffo del soldato. Se il capro sbaglia,
    presta al Sergente un suo Segnale in sintonia, che viene letto a tutti, deriso e reso. Se non ne
    ha, sta sotto di nuovo.
  kit_sheet_safety_heading: Sempre
  kit_sheet_safety: >-
    Di' "{say_cut}" e tutto si ferma. Puoi sederti, rifiutare il contatto o uscire, senza dire
    perché.

  # A Relative's sheet.
  kit_relative_heading: Avviso ai congiunti
  kit_relative_note: Per un Familiare. I Caduti sono in un'altra stanza.
  kit_relative_who_heading: Chi sei
  kit_relative_who: |
    Uno della compagnia era tuo: un figlio, un fratello, un amore. Decidi tu. L'esercito ha smarrito
    il suo Nome e lo registra solo con un Codice: {codes}. Accordatevi su chi aspetta chi.
  kit_relative_signal_heading: Manda un Segnale
  kit_relative_signal: |
    Scegli un oggetto comune che lui riconoscerebbe. È un Memento.

    Dentro una carta scrivigli poche righe: un giorno, un luogo, e che cosa c'entrava l'oggetto.
    Lascia qualcosa in sospeso. Non scrivere il suo Nome.

    Segna il suo Codice sul davanti, piega la carta e fissala al Memento. Mandane quanti vuoi.
  kit_relative_operator_heading: Quando viene il marconista
  kit_relative_operator: |
    Viene tra una Trasmissione e l'altra, e ha poco tempo. Dagli ciò che è pronto.

    Può finire a uno qualunque dei Caduti. Se arriva a quello giusto, il marconista ti porta il suo
    Messaggio. Dillo agli altri, e parti da lì per un nuovo Segnale.
  kit_relative_waiting_heading: Nell'attesa
  kit_relative_waiting: |
    Parla di lui con le altre famiglie. Confronta, vantati, discuti. Il primo soldato con
    {goal:un Segnale suo|# Segnali suoi} ritrova il Nome, e così riporta tutti a casa.
  kit_relative_safety_heading: Sempre
  kit_relative_safety: >-
    Di' "{say_cut}" e la tua stanza si ferma. Inventa pure, tieni per te i dolori veri se
    preferisci, ed esci quando ti serve.

  # The cards.
  kit_signal: Segnale
  kit_signal_voice: Da {voice}
  kit_memento: Memento n. {number}
  kit_memento_blank: "Oggetto:"
  kit_name: Nome
  kit_name_warning: Non aprire fino all'Epilogo
  kit_name_inside: "{code}, il tuo Nome è"

  # The crib. The commands themselves come from `commands`.
  kit_crib_heading: Che cosa dire
  kit_crib_note: Un giro, poi da capo. Di' un comando alla volta.
  kit_crib_own_words: Un giro, poi da capo. Puoi dirlo anche a parole tue.
  kit_crib_transmission: Una Trasmissione
  kit_crib_transmit: Parte una storia di guerra.
  kit_crib_memento: Dopo le domande, mostra l'oggetto.
  kit_crib_by_touch: Chi ha vinto, e che cosa hai in mano.
  kit_crib_own_cards: 'Con carte tue, di'' invece il Codice: "{award}".'
  kit_crib_takes: Chi vince, poi il Codice sulla carta.
  kit_crib_out: Dopo il Messaggio, se c'è.
  kit_crib_reception: Poi una Ricezione
  kit_crib_no_trade: 'Oppure, se c''è: "{trade}".'
  kit_crib_is_it: Il capro espiatorio.
  kit_crib_guessed_right: Dopo ogni schiaffo.
  kit_crib_always: All'occorrenza
  kit_crib_lost: Ti dice che cosa fare.
  kit_crib_over: Avanti, come nel riscaldamento.
  kit_crib_skip_story: Ne racconta un'altra.
  kit_crib_last_transmission: Ancora un giro, vince chi è in testa.
  kit_crib_correction: Annulla l'ultima mossa.
  kit_crib_say_again: Ripete quel che ha detto.
  kit_crib_stand_by: Pausa · si riparte.
  kit_crib_cut: Stop di sicurezza. Tutto tace.
