version: 1
about: Walks his round, chases a thief whom he sees, and searches where he heard or lost one.
tree:
  selector:
    - {name: Take cover, abort: lower-priority, sequence: [{if: Event, with: {name: pelted}}, {use: cover}]}
    - name: Chase
      abort: lower-priority
      sequence:
        - if: CanSee
        - succeed: {do: CallMates, with: {within: 9}}
        - do: Seek
        - do: Arrest
    - name: Search
      abort: lower-priority
      sequence:
        - {if: KnowsOf, with: {seconds: 2}}
        - do: Investigate
        - {do: SearchAround, with: {radius: 3, places: 2}}
    - {name: Round, do: Patrol}
