title: Company
