title: Staff
