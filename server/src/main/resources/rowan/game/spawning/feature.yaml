title: Spawning
