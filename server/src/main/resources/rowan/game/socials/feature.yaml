title: Socials
