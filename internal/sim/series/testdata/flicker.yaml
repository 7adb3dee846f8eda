# Loses to woodcutters
version: 1
about: Breaks off each action after a moment, in the hope of resetting a timer.
tree:
  selector:
    - sequence:
        - {do: SearchForResource, with: {among: 1}}
        - do: MoveToSelectedResource
        - retry:
            sequence:
              - succeed: {timeout: {do: HarvestResource, with: {per-second: 60}}, with: {seconds: 0.5}}
              - succeed: {timeout: {do: Roam}, with: {seconds: 0.02}}
              - any: [{if: Full}, {unless: HasTarget}, {unless: AtTarget}]
    - sequence: [{do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
