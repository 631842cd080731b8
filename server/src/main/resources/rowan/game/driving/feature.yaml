title: Driving
