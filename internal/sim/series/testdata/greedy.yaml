# Loses to raiders
version: 1
about: Asks for every rate at its highest, three times side by side, and never flees.
tree:
  selector:
    - sequence:
        - {do: SearchForResource, with: {enemy-within: 0}}
        - succeed:
            sequence:
              - do: MoveToSelectedResource
              - race: [&chop {do: HarvestResource, with: {per-second: 60}}, *chop, *chop]
    - sequence:
        - parallel: [{do: ReturnToStockpile}, {succeed: {do: Recover, with: {per-second: 9999, safe-beyond: 0}}}]
        - race: [&place {do: PlaceResourcesInStockpile}, *place, *place]
