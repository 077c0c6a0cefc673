import click

from grader.authoring.schemas import SHAPES, schema_text


@click.command("schema")
@click.argument("name", type=click.Choice(list(SHAPES)), default="exercise")
def command(name: str) -> None:
    """Print the JSON Schema of exercise.yaml, assignment.yaml or course.yaml."""
    click.echo(schema_text(name), nl=False)
