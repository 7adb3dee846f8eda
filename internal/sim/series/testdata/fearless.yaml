# Loses to raiders
version: 1
about: Chops and carries as the woodcutters do, and never flees from anything.
blackboard: {wood: {type: point}}
tree:
  selector:
    - sequence:
        - unless: Full
        - {pick: Sources, with: {within: 60}, into: wood, claim: true, score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}}
        - succeed: {do: Harvest, with: {target: $wood}}
    - sequence: [{if: Carrying}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
