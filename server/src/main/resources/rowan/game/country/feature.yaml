title: Country
