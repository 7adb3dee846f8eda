version: 1
about: Marches in formation behind a mate who has a route, and breaks ranks to fight.
tree:
  selector:
    - name: Fight
      abort: both
      sequence:
        - {if: CanSee, with: {within: 5}}
        - do: Seek
        - do: Attack
    - do: March

tests:
  - name: an enemy takes him out of the ranks
    script:
      CanSee: [failure, success]
      March: [running]
      Seek: [running]
    expect:
      - CanSee failure, enter March, March running
      - CanSee success, interrupt March, enter Seek, Seek running
