title: Behaviours
