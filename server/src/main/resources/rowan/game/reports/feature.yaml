title: Reports
