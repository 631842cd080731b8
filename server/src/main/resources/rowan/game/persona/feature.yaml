title: Persona
