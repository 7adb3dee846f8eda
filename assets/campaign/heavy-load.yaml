version: 1
about: A gatherer's state machine, with something missing.
machine:
  start: Search
  states:
    Search:
      do: SearchForResource
      next:
        - {to: Walk, if: HasTarget}
        - {to: Go home, if: [Failed, Carrying]}
    Walk:
      do: MoveToSelectedResource
      next:
        - {to: Search, if: Failed}
        - {to: Chop, if: AtTarget}
    Chop:
      do: HarvestResource
      next:
        - {to: Search, if: Failed}
    Go home:
      do: ReturnToStockpile
      next:
        - {to: Unload, if: AtStockpile}
    Unload:
      do: PlaceResourcesInStockpile
      next:
        - {to: Search, unless: Carrying}
