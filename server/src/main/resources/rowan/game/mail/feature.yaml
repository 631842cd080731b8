title: Mail
