# Loses to foxes
version: 1
about: All six sit on the other team's spawn, strike whoever is there, and steal when nobody is.
blackboard: {at: {type: point}, foe: {type: unit}}
tree:
  selector:
    - sequence: [{if: Carrying, with: {logs: 15}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
    - sequence:
        - {pick: Units, with: {within: 4}, into: foe, score: {of: Health, with: {of: $foe}, curve: [[0, 1], [100, 0.5]]}}
        - succeed:
            sequence:
              - {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 0.5}}
              - race: [&hit {do: Attack, with: {target: $foe, damage: 100, per-second: 60}}, *hit]
    - {timeout: {do: Steal}, with: {seconds: 1}}
