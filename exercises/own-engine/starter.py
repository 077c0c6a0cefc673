# TODO: bring your own engine. Define a class `Value` here; the prompt says what it must do.
