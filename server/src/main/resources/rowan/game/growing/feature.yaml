title: Growing
