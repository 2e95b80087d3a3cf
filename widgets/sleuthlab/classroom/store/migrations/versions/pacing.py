"""The pace of each lesson, and the mistakes that learners meet in notebooks."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("classes", sa.Column("paced", sa.BigInteger, nullable=False, server_default="0"))
    op.create_table(
        "paces",
        sa.Column("class_id", sa.Integer, nullable=False),
        sa.Column("lesson", sa.Integer, nullable=False),
        sa.Column("pace", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("class_id", "lesson", name="paces_key"),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="paces_class_id_refers", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "mistakes",
        sa.Column("learner_id", sa.Integer, nullable=False),
        sa.Column("lesson", sa.Integer, nullable=False),
        sa.Column("step", sa.Text, nullable=False),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("changed", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "lesson", "step", name="mistakes_key"),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name="mistakes_learner_id_refers", ondelete="CASCADE"
        ),
    )
