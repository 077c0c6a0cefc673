"""Staff change their own comments. An instructor may also delete anyone's."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from grader.web import comments
from grader.web.accounts import INSTRUCTOR, STAFF
from grader.web.comments import Comment
from grader.web.repeated_forms import once
from grader.web.roles import allow
from grader.web.site import me, site

routes = Blueprint("comments", __name__, url_prefix="/staff/comments")


@routes.get("/<id:comment_id>")
@allow(*STAFF)
def page(comment_id: int) -> str:
    return render_template("comment.html", comment=_permitted(comment_id))


@routes.post("/<id:comment_id>")
@allow(*STAFF)
@once
def change(comment_id: int) -> Response:
    comment, is_deleted = _permitted(comment_id), "delete" in request.form
    if comment.who != me().name and not is_deleted:
        abort(400, "A comment bears its author's name, so only they can reword it.")
    with site().book.writing() as db:
        if is_deleted:
            comments.delete_comment(db, comment.id)
        else:
            comments.edit_comment(db, comment.id, request.form.get("text", ""))
    done = "comment-deleted" if is_deleted else "comment"
    return redirect(url_for("attempts.page", submission_id=comment.submission_id, done=done), 303)


def _permitted(comment_id: int) -> Comment:
    with site().book.reading() as db:
        comment = comments.get(db, comment_id) or abort(404)
    if comment.who != me().name and me().role != INSTRUCTOR:
        abort(403, "This is someone else's comment.")
    return comment
