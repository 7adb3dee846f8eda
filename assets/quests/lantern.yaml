# Three bonfires and three characters. The stranger is unset, so every game has its own.
version: 1
quest:
  id: qlantern
  title: The Ferryman's Lantern
  translations:
    de: {text: Die Laterne des Fährmanns, of: dnxkqkpn}
blackboard:
  enarrator: {name: narrator, type: character, builtin: narrator}
  emira:
    name: mira
    type: character
    called: Mira
    picture: mira
    translations:
      de: {text: Mira, of: jqfqdcsh}
  eoswin:
    name: oswin
    type: character
    called: Oswin
    picture: oswin
    translations:
      de: {text: Oswin, of: kxmzctgv}
  estranger: {name: stranger, type: character}
  elantern:
    name: lantern
    type: item
    called: Brass lantern
    picture: lantern
    translations:
      de: {text: Messinglaterne, of: sgvxqqrv}
  ewood: {name: wood, type: item, builtin: wood}
groups:
  gcamp: {title: Mira asks}
  gpond: {title: Oswin knows}
  ggrove: {title: The stranger has it}
  ghome: {title: Who gets the light}
nodes:
  nstart:
    kind: start
    group: gcamp
    bonfire: camp
    hint: A traveller at the camp fire keeps staring into the dark.
    next: nplea
    translations:
      de: {text: Eine Reisende am Lagerfeuer starrt immerzu ins Dunkel., of: hzsklgsd}
  nmira: {kind: property, group: gcamp, entry: emira}
  nplea:
    kind: dialog
    group: gcamp
    speaker: nmira
    lines:
      - id: lplea
        text: "My father ran the ferry for forty years, and his lantern never went out. Last night it walked off."
        translations:
          de: {text: "Vierzig Jahre lang war mein Vater Fährmann, und nie ging seine Laterne aus. Letzte Nacht ist sie davonspaziert.", of: wtccxjbz}
      - id: lask
        text: "Your footmen go everywhere. Would they ask around for me?"
        translations:
          de: {text: "Deine Leute kommen doch überall herum. Würden sie sich für mich umhören?", of: cgcspvwd}
    next: nagree
  nagree:
    kind: choice
    group: gcamp
    answers:
      - id: ayes
        text: "We'll find it."
        next: ntopond
        translations:
          de: {text: Wir finden sie., of: vsqvtbqc}
      - id: awalk
        text: "Lanterns don't walk."
        once: true
        next: nboots
        translations:
          de: {text: Laternen spazieren nicht., of: ktqjsrmt}
      - id: alater
        text: "Not now. Winter is coming."
        next: nlater
        translations:
          de: {text: Nicht jetzt. Der Winter naht., of: btcwbcgl}
  nboots:
    kind: dialog
    group: gcamp
    speaker: nmira
    lines:
      - id: lboots
        text: "This one left boot prints. Small ones, heading for the pond."
        translations:
          de: {text: "Diese hat Stiefelspuren hinterlassen. Kleine, in Richtung Teich.", of: wpxxhtzg}
    next: nagree
  nlater:
    kind: bonfire
    group: gcamp
    bonfire: camp
    hint: "{mira} still hopes that you will help."
    next: nplea
    translations:
      de: {text: "{mira} hofft noch immer auf deine Hilfe.", of: wqhvfrxg}

  ntopond:
    kind: bonfire
    group: gpond
    bonfire: pond
    hint: Ask old {oswin} what he saw last night.
    next: nfar
    translations:
      de: {text: "Frag den alten {oswin}, was er letzte Nacht gesehen hat.", of: jrhkshvl}
  noswin: {kind: property, group: gpond, entry: eoswin}
  nfar:
    kind: condition
    name: Worn boots?
    group: gpond
    checks:
      - {id: cfar, type: distance, at-least: 1000}
    then: nworn
    else: nclean
  nworn:
    kind: dialog
    group: gpond
    speaker: noswin
    lines:
      - id: lworn
        text: "Look at those boots. A thousand paces if it's one! For honest walkers I talk free."
        translations:
          de: {text: "Sieh dir diese Stiefel an. Tausend Schritte, mindestens! Wer ehrlich läuft, dem erzähle ich es umsonst.", of: zmkscfmh}
    next: ntip
  nclean:
    kind: dialog
    group: gpond
    speaker: noswin
    lines:
      - id: lclean
        text: "Clean boots. I talk free to folk who have walked a thousand paces. The rest feed my fire."
        translations:
          de: {text: "Saubere Stiefel. Umsonst rede ich mit Leuten, die tausend Schritte gegangen sind. Alle anderen füttern mein Feuer.", of: pjldxzwc}
    next: nfee
  nwood: {kind: property, group: gpond, entry: ewood}
  nfee:
    kind: trade
    group: gpond
    asks:
      - {id: tfee, item: nwood, count: 20}
    accepted: ntip
    declined: nwalk
  nwalk:
    kind: bonfire
    group: gpond
    bonfire: pond
    hint: Bring {oswin} 20 wood, or come back when your footmen have walked 1,000 m between them.
    next: nfar
    translations:
      de: {text: "Bring {oswin} 20 Holz, oder komm wieder, wenn deine Leute zusammen 1000 m gegangen sind.", of: sjsjfxfm}
  ntip:
    kind: dialog
    group: gpond
    speaker: noswin
    lines:
      - id: ltip
        text: "It was {stranger} who went by with your light, shaking like a reed. Try the grove. And go gently."
        translations:
          de: {text: "{stranger} kam mit eurem Licht vorbei und zitterte wie Espenlaub. Versuch es im Hain. Und sei behutsam.", of: dpdsvpdf}
    next: ntogrove

  ntogrove:
    kind: bonfire
    group: ggrove
    bonfire: grove
    hint: Find {stranger}, who was seen with the lantern.
    next: nconfess
    translations:
      de: {text: "Finde {stranger}. Die Laterne wurde in diesen Händen gesehen.", of: ngdjrnnd}
  nstranger: {kind: property, group: ggrove, entry: estranger}
  nconfess:
    kind: dialog
    group: ggrove
    speaker: nstranger
    lines:
      - id: ltook
        text: "Yes, I took it. Have you heard that tiger breathe, in the dark, just behind you?"
        translations:
          de: {text: "Ja, ich habe sie genommen. Hast du diesen Tiger je atmen hören, im Dunkeln, direkt hinter dir?", of: ptbdcnmq}
      - id: llow
        text: "My fire won't last another night. The lantern is all I have."
        translations:
          de: {text: "Mein Feuer hält keine Nacht mehr durch. Die Laterne ist alles, was ich habe.", of: lpbtwdmx}
    next: ndeal
  ndeal:
    kind: choice
    group: ggrove
    answers:
      - id: aswap
        text: "Then let's build you a proper fire."
        next: nswap
        translations:
          de: {text: Dann bauen wir dir ein richtiges Feuer., of: tmlqhwhj}
      - id: aseize
        text: "It isn't yours. Hand it over."
        next: nseize
        translations:
          de: {text: Sie gehört dir nicht. Gib sie her., of: kmpcglgh}
      - id: akeep
        text: "Keep it. I'll explain to {mira}."
        next: ntocamp
        translations:
          de: {text: "Behalte sie. Ich erkläre es {mira}.", of: kgwdrrrq}
  nlogs: {kind: property, group: ggrove, entry: ewood}
  nlantern: {kind: property, group: ggrove, entry: elantern}
  nswap:
    kind: trade
    group: ggrove
    asks:
      - {id: tlogs, item: nlogs, count: 30}
    offers:
      - {id: tlantern, item: nlantern}
    accepted: nkind
    declined: ndeal
  nkind:
    kind: set
    group: ggrove
    changes:
      - {id: skind, type: flag, flag: kind}
    next: ntocamp
  nseize:
    kind: set
    group: ggrove
    changes:
      - {id: sseize, type: give, item: nlantern}
    next: ntocamp

  ntocamp:
    kind: bonfire
    group: ghome
    bonfire: camp
    hint: Go back to {mira}.
    next: nhave
    translations:
      de: {text: "Geh zurück zu {mira}.", of: mvgvxxcs}
  nlight: {kind: property, group: ghome, entry: elantern}
  nmirahome: {kind: property, group: ghome, entry: emira}
  nnarrator: {kind: property, group: ghome, entry: enarrator}
  nreward: {kind: property, group: ghome, entry: ewood}
  nhave:
    kind: condition
    name: Got the lantern?
    group: ghome
    checks:
      - {id: chave, type: item, item: nlight}
    then: nreturn
    else: nempty
  nreturn:
    kind: set
    group: ghome
    changes:
      - {id: sreturn, type: take, item: nlight}
      - {id: sreward, type: give, item: nreward, count: 60}
    next: nthanks
  nthanks:
    kind: dialog
    group: ghome
    speaker: nmirahome
    lines:
      - id: lthanks
        text: "There's the dent where he dropped it on my christening day. Take the old jetty's timber. I insist."
        translations:
          de: {text: "Da ist die Delle, von damals, als er sie bei meiner Taufe fallen ließ. Nimm das Holz vom alten Steg. Ich bestehe darauf.", of: sxrcffbd}
    next: nwaskind
  nwaskind:
    kind: condition
    group: ghome
    checks:
      - {id: ckind, type: flag, flag: kind}
    then: nbothlit
    else: ndark
  ndark:
    kind: dialog
    group: ghome
    speaker: nnarrator
    lines:
      - id: ldark
        text: "That night the lantern shines over the water. Nobody mentions how dark it is in the grove."
        translations:
          de: {text: "In dieser Nacht leuchtet die Laterne über das Wasser. Niemand spricht davon, wie dunkel es im Hain ist.", of: ccxqpdxw}
    next: nonelit
  nempty:
    kind: dialog
    group: ghome
    speaker: nmirahome
    lines:
      - id: lempty
        text: "Frightened of the dark? Then it's doing what he lit it for. Let {stranger} keep it."
        translations:
          de: {text: "Angst im Dunkeln? Dann tut sie ja, wofür er sie angezündet hat. {stranger} soll sie behalten.", of: zcslpdmw}
    next: npassed
  nbothlit:
    kind: end
    group: ghome
    outcome: "The lantern is home, and {stranger} sleeps by a good fire."
    translations:
      de: {text: "Die Laterne ist wieder daheim, und {stranger} schläft an einem guten Feuer.", of: lrjldqrb}
  nonelit:
    kind: end
    group: ghome
    outcome: "The lantern is home, and the grove is dark."
    translations:
      de: {text: "Die Laterne ist wieder daheim, und der Hain ist dunkel.", of: nspjvqkk}
  npassed:
    kind: end
    group: ghome
    outcome: "The lantern has a new keeper."
    translations:
      de: {text: Die Laterne ist in neuen Händen., of: rcclrxtg}
tests:
  - name: a fair trade leaves both fires burning
    give: {wood: 50}
    choose: [ayes, accept, aswap, accept]
    expect: {at: nbothlit, has: {wood: 60, lantern: 0}, flags: [kind]}
  - name: far walkers pay nothing, and may take the lantern by force
    walked: 1000
    choose: [awalk, ayes, aseize]
    expect: {at: nonelit, has: {wood: 60}}
  - name: the stranger may keep it
    walked: 1000
    choose: [alater, ayes, akeep]
    expect: {outcome: The lantern has a new keeper., has: {wood: 0}}
  - name: with clean boots Oswin goes on asking for wood
    choose: [ayes, decline]
    expect: {at: nfee}
