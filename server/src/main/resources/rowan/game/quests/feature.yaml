title: Quests
