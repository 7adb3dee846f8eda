version: 1
about: A gatherer's tree. It knows about tigers, and yet he does not run.
tree:
  selector:
    - name: Stay alive
      sequence:
        - if: EnemyDetected
        - do: Flee
    - name: Work
      repeat:
        selector:
          - name: Gather
            sequence:
              - do: SearchForResource
              - succeed:
                  sequence:
                    - do: MoveToSelectedResource
                    - do: HarvestResource
          - name: Deliver
            sequence:
              - do: ReturnToStockpile
              - do: PlaceResourcesInStockpile
