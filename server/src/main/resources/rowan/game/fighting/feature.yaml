title: Fighting
