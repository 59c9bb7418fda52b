"""What each network is shown, and how its answers are marked."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from torch import nn
from ultralytics.utils.loss import v8PoseLoss

from cardref.datasets.scenes.compose import CARD_SCENE_PX, card_scenes, table_scenes
from cardref.datasets.scenes.supplies import Supplies
from cardref.models.networks import CHANCES, DetectorNet, SegmenterNet
from cardref.vision.finding.detector import RAYS, Kind
from cardref.vision.finding.segmenter import Channel
from cardref.vision.geometry import Numbers, Picture

MOST_LABELS = 80  # in one scene
SHOWING_WEIGHT = 0.3  # of whether an outline point shows, beside where it is
CARD_WEIGHT = 2.5  # of a card's outline beside a symbol's, since symbols far outnumber cards
GOOD_FIT = 0.75  # intersection over union, from which a box counts as wholly right
CHANNEL_WEIGHTS = (1.5, 0.4, 1.5, 1.5, 0.5, 1.3, 0.4)  # in the segmenter's loss, in the order of `Channel`


class Lesson(ABC):
    def __init__(self, network: Any, device: str) -> None:
        self.network = network.to(device, memory_format=torch.channels_last)

    @staticmethod
    @abstractmethod
    def examples(seed: int, supplies: Supplies) -> Iterator[tuple[Picture, Numbers]]:
        """Pictures and their truths, each always of one shape."""

    @abstractmethod
    def mirrored(self, truths: Any) -> Any:
        """The truths of pictures whose left and right have changed places."""

    @abstractmethod
    def transposed(self, truths: Any) -> Any:
        """The same where rows and columns have."""

    @abstractmethod
    def loss(self, answers: Any, truths: Any) -> Any: ...


class DetectorLesson(Lesson):
    """A truth is things x outline points x 4: the point's x and y, whether it shows, and the thing's kind."""

    def __init__(self, pretrained: bool, device: str) -> None:
        super().__init__(DetectorNet(pretrained), device)
        gains = SimpleNamespace(box=7.5, cls=1.5, dfl=1.5, pose=26, kobj=0)
        yolo = SimpleNamespace(parameters=self.network.parameters, args=gains, model=[self.network.head])
        self._criterion = v8PoseLoss(yolo)
        self._criterion.keypoint_loss = _outline_loss
        self._criterion.assigner.register_forward_hook(_as_chances)

    @staticmethod
    def examples(seed: int, supplies: Supplies) -> Iterator[tuple[Picture, Numbers]]:
        for scene in card_scenes(seed, supplies):
            truth = np.full((MOST_LABELS, RAYS, 4), -1, np.float32)
            for row, label in zip(truth, scene.labels, strict=False):
                row[:, :2], row[:, 2], row[:, 3] = (label.outline + 0.5) / CARD_SCENE_PX, label.visible, label.kind
            if len(scene.labels) <= MOST_LABELS:
                yield scene.picture, truth

    def mirrored(self, truths: Any) -> Any:
        truths = truths.flip(2).roll(RAYS // 2 + 1, 2)
        truths[..., 0] = 1 - truths[..., 0]
        return truths

    def transposed(self, truths: Any) -> Any:
        return truths.flip(2).roll(RAYS // 4 + 1, 2)[..., [1, 0, 2, 3]]

    def loss(self, answers: Any, truths: Any) -> Any:
        scenes, rows = torch.nonzero(truths[:, :, 0, 3] >= 0, as_tuple=True)
        things = truths[scenes, rows]
        low, high = things[..., :2].clamp(0, 1).aminmax(dim=1)
        boxes = torch.cat([(low + high) / 2, high - low], 1)
        kinds, points = things[:, 0, 3], things[..., :3]
        points[..., 2] *= torch.where(kinds == Kind.SYMBOL.value, 1, CARD_WEIGHT)[:, None]
        batch = {"batch_idx": scenes, "cls": kinds, "bboxes": boxes, "keypoints": points}
        answers = answers | {part: answers[part].float() for part in ("boxes", "scores", "kpts")}
        return self._criterion(answers, batch)[0].sum() / len(truths)


def _as_chances(_assigner: Any, _inputs: Any, targets: Any) -> Any:
    """YOLO's scores say how well a box fits. Capped, they say how likely it is that the thing is there."""
    kinds, boxes, scores, *rest = targets
    return kinds, boxes, (scores / GOOD_FIT).clamp(max=1), *rest


def _outline_loss(predicted: Any, true: Any, visible: Any, box_area: Any) -> Any:
    """Mean distance as a share of the thing's size, and whether each point shows.

    The stock loss, made for limbs, stops improving too soon, and takes too little notice of the few covered points.
    """
    distance = (predicted[..., :2] - true[..., :2]).abs().sum(-1) / box_area.sqrt().clamp(min=1)
    entropy = nn.functional.binary_cross_entropy_with_logits(predicted[..., 2], visible.float(), reduction="none")
    weights = true[..., 2].amax(1, keepdim=True).clamp(min=1)
    showing = torch.where(weights > 1, SHOWING_WEIGHT * entropy, 0)  # it is asked only of cards
    errors = torch.where(visible, 2 * distance + showing, 0.6 * distance + 3 * showing)
    return (errors * weights).mean() / weights.mean()


class SegmenterLesson(Lesson):
    def __init__(self, pretrained: bool, device: str) -> None:
        super().__init__(SegmenterNet(pretrained), device)
        self._weights = torch.tensor(CHANNEL_WEIGHTS, device=device)

    @staticmethod
    def examples(seed: int, supplies: Supplies) -> Iterator[tuple[Picture, Numbers]]:
        return ((scene.picture, scene.maps.astype(np.float16)) for scene in table_scenes(seed, supplies))

    def mirrored(self, truths: Any) -> Any:
        truths = truths.flip(3)
        truths[:, Channel.INWARD_X] *= -1
        return truths

    def transposed(self, truths: Any) -> Any:
        return truths.transpose(2, 3)[:, [*range(CHANCES), Channel.INWARD_Y, Channel.INWARD_X, Channel.REACH]]

    def loss(self, answers: Any, truths: Any) -> Any:
        """Cross-entropy and Dice for the chances; the rest count only on arms and hands."""
        answers, truths, every_pixel = answers.float(), truths.float(), (0, 2, 3)
        logits, true = answers[:, :CHANCES], truths[:, :CHANCES]
        entropy = nn.functional.binary_cross_entropy_with_logits(logits, true, reduction="none").mean(every_pixel)
        chances = logits.sigmoid()
        dice = 1 - (2 * (chances * true).sum(every_pixel) + 1) / ((chances**2 + true**2).sum(every_pixel) + 1)
        hands = truths[:, Channel.HAND]
        arms = truths[:, Channel.PERSON] - truths[:, Channel.BODY] + 3 * hands
        inward = (answers - truths)[:, Channel.INWARD_X : Channel.REACH].abs().sum(1)
        reach = (answers[:, Channel.REACH] * hands - truths[:, Channel.REACH]).abs()
        geometry = (inward * arms).sum() / (arms.sum() + 1) + (reach * (hands > 0)).sum() / (hands.sum() + 1)
        return (self._weights * (3 * entropy + dice)).sum() + 0.6 * geometry
