version: 1
about: A gatherer's tree. Every branch is right, and yet little gets done.
tree:
  selector:
    - name: Stay alive
      abort: both
      sequence:
        - if: EnemyDetected
        - do: Flee
    - name: Deliver
      abort: lower-priority
      sequence:
        - if: Carrying
        - do: ReturnToStockpile
        - do: PlaceResourcesInStockpile
    - name: Gather
      sequence:
        - do: SearchForResource
        - succeed:
            sequence:
              - do: MoveToSelectedResource
              - do: HarvestResource
