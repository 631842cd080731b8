title: Skills
