version: 1
blackboard: {spot: [12, 5], count: 0}
team:
  shared: {calls: 0}
  roles: {stand: {do: Wait, with: {seconds: 600}}}
