# A short game in languages that the adapter does not know. It is model-written.
# The commands are live together, and the near misses are what else might be said at the table.
tune:
  nl:
    commands: over, uit, ruilen, zenden, aandenken, correctie, toestand, herhaal, wacht even,
      ga verder, geen ruil, volgend verhaal, alfa, delta, bravo neemt delta, delta neemt bravo
    near misses: oven, oever, ui, ruiken, zenuwen, nadenken, collectie, afstand, verhaal, wacht maar,
      ga zitten, geen idee, het is over, bravo is moe, misschien, koffie
  pl:
    commands: odbiór, koniec, wymiana, nadawaj, pamiątka, poprawka, raport, powtórz, czekaj,
      wznów grę, bez wymiany, pomiń historię, alfa, delta, bravo bierze delta, delta bierze bravo
    near misses: wybór, goniec, wymowa, dawaj, piątka, porażka, rabat, powrót, czesać, znów gra,
      bez sensu, to już koniec, moja historia, bravo jest głodny, może, kawa
  pt:
    commands: câmbio, desligo, troca, transmitir, lembrança, correção, situação, repita, aguarde,
      continuar, sem troca, saltar história, alfa, delta, bravo leva delta, delta leva bravo
    near misses: campo, comigo, tropa, transferir, criança, coração, estação, receita, a tarde,
      contigo, sem pressa, boa história, uma boa troca, bravo está cansado, talvez, café
  sv:
    commands: kom, klart slut, byte, sänd, minnessak, rättelse, läge, upprepa, vänta, fortsätt,
      inget byte, nästa historia, alfa, delta, bravo tar delta, delta tar bravo
    near misses: tom, snart slut, bita, sand, minnas, berättelse, läger, upprörd, vända, fortfarande,
      inget alls, bästa historia, kom hit, bravo är trött, kanske, kaffe
report:
  de:
    commands: kommen, ende, tausch, senden, andenken, korrektur, lagebericht, wiederholen, warten,
      weiter, kein tausch, nächste geschichte, alfa, delta, bravo nimmt delta, delta nimmt bravo
    near misses: sommer, ente, rausch, sender, nachdenken, kultur, gericht, wiedersehen, garten,
      leiter, keine ahnung, schöne geschichte, das ist das ende, bravo ist müde, vielleicht, kaffee
  es:
    commands: cambio, corto, trueque, transmitir, recuerdo, corrección, estado, repite, espera,
      continúa, sin trueque, saltar historia, alfa, delta, bravo toma delta, delta toma bravo
    near misses: campo, cuarto, truco, transferir, acuerdo, colección, estadio, rápido, esposa,
      contigo, sin duda, buena historia, un buen cambio, bravo está cansado, quizás, café
  fr:
    commands: à vous, terminé, échange, transmettez, souvenir, correction, situation, répétez,
      attendez, reprenez, pas d'échange, histoire suivante, alfa, delta, bravo prend delta,
      delta prend bravo
    near misses: à nous, cheminée, étrange, transporter, soutenir, collection, station, regardez,
      attention, revenez, pas de chance, histoire triste, c'est terminé, bravo est fatigué,
      peut-être, café
