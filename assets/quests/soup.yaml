# Written in English and translated into German.
version: 1
quest:
  id: qsoup
  title: Stone Soup
  translations:
    de: {text: Steinsuppe, of: wmnwfcgt}
blackboard:
  eplayer: {name: player, type: character, builtin: player}
  ebrida:
    name: cook
    type: character
    called: Brida the cook
    picture: cook
    translations:
      de: {text: Köchin Brida, of: lwcsmnzn}
  estone:
    name: stone
    type: item
    called: Soup stone
    picture: stone
    translations:
      de: {text: Suppenstein, of: plndckgn}
  ewood: {name: wood, type: item, builtin: wood}
nodes:
  nstart:
    kind: start
    bonfire: pond
    hint: Someone at the pond is boiling a stone.
    translations:
      de: {text: Am Teich kocht jemand einen Stein., of: bfvrcdbz}
    next: nboast
  ncook: {kind: property, entry: ebrida}
  nplayer: {kind: property, entry: eplayer}
  nwood: {kind: property, entry: ewood}
  nstone: {kind: property, entry: estone}
  nboast:
    kind: dialog
    speaker: ncook
    lines:
      - id: lboast
        text: Stone soup! One stone, one pot, and nothing else at all.
        translations:
          de: {text: "Steinsuppe! Ein Stein, ein Topf und sonst gar nichts.", of: cwhkhgls}
      - id: lbut
        text: Although a little more fire would bring out the flavour.
        note: She is fishing for a gift, and pretends not to be.
        translations:
          de: {text: "Wobei etwas mehr Feuer den Geschmack erst richtig herausbrächte.", of: xjswgxqz}
    next: nreply
  nreply:
    kind: choice
    answers:
      - id: ahelp
        text: We have wood to spare.
        if: {type: item, item: nwood, at-least: 10}
        translations:
          de: {text: Wir haben Holz übrig., of: skqvrtzr}
        next: nfuel
      - id: ataste
        text: May I taste it?
        once: true
        translations:
          de: {text: "Darf ich kosten?", of: bclgrtxt}
        next: ntaste
      - id: await
        text: We'll come back with wood.
        translations:
          de: {text: Wir kommen mit Holz wieder., of: dhfkzdjx}
        next: nwait
      - id: ascoff
        text: That is hot water, and you know it.
        translations:
          de: {text: "Das ist heißes Wasser, und das weißt du.", of: bhnkqzwc}
        next: nthin
  ntaste:
    kind: dialog
    speaker: nplayer
    lines:
      - id: ltaste
        text: Hm. It's mostly pond, with a hint of stone.
        translations:
          de: {text: "Hm. Vor allem Teich, mit einem Hauch von Stein.", of: jwddhnmp}
    next: nreply
  nwait:
    kind: bonfire
    bonfire: pond
    hint: "{cook} needs 10 wood for her fire."
    translations:
      de: {text: "{cook} braucht 10 Holz für ihr Feuer.", of: tdnmgbzx}
    next: nboast
  nfuel:
    kind: trade
    asks:
      - {id: tfuel, item: nwood, count: 10}
    accepted: nspread
    declined: nreply
  nspread:
    kind: dialog
    speaker: ncook
    lines:
      - id: lspread
        text: Perfect. Now tell the folk at another fire that it needs nothing. Least of all an onion.
        translations:
          de: {text: "Perfekt. Jetzt erzähl an einem anderen Feuer, dass nichts mehr fehlt. Schon gar keine Zwiebel.", of: mzmmmpmd}
    next: ntell
  ntell:
    kind: bonfire
    hint: Spread the word about the soup.
    translations:
      de: {text: "Erzähl herum, was es mit der Suppe auf sich hat.", of: stcslbsm}
    next: nword
  nword:
    kind: dialog
    speaker: nplayer
    lines:
      - id: lword
        text: There's soup at the pond, and it needs nothing at all! Where are you all going with those onions?
        translations:
          de: {text: "Am Teich gibt es Suppe, und es fehlt rein gar nichts! Wo wollt ihr denn alle mit den Zwiebeln hin?", of: fgsbdpbd}
    next: nback
  nback:
    kind: bonfire
    bonfire: pond
    hint: Something smells wonderful. See how the soup is doing.
    translations:
      de: {text: "Es duftet herrlich. Sieh nach, was die Suppe macht.", of: tnhcxfbl}
    next: ngift
  ngift:
    kind: set
    changes:
      - {id: sgift, type: give, item: nstone}
    next: nfeast
  nfeast:
    kind: dialog
    speaker: ncook
    lines:
      - id: lfeast
        text: Onions, barley, half a ham, and all from one stone. Keep it. It works wherever there are neighbours.
        translations:
          de: {text: "Zwiebeln, Graupen, ein halber Schinken, und alles aus einem Stein. Behalte ihn. Er wirkt überall, wo es Nachbarn gibt.", of: qhckrjlw}
    next: nfed
  nfed:
    kind: end
    outcome: Everyone has eaten, and you own the stone.
    translations:
      de: {text: "Alle sind satt, und der Stein gehört dir.", of: kfzwdkdz}
  nthin:
    kind: end
    outcome: You were right, and nobody had supper.
    translations:
      de: {text: "Du hattest recht, und niemand bekam ein Abendessen.", of: mcmshxxz}
tests:
  - name: a little wood feeds everyone
    give: {wood: 10}
    choose: [ataste, ahelp, accept]
    expect: {at: nfed, has: {wood: 0, stone: 1}}
  - name: scoffing feeds nobody
    choose: [await, ascoff]
    expect: {at: nthin, has: {stone: 0}}
